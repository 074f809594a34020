// Where a token lands in the long run: a live run, closing in on the exact odds.

import { useEffect } from "preact/hooks";
import { RunLost, Transport } from "../../live/transport";
import { Segmented, Select } from "../../ui/fields";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { Changes, changeHeat } from "../comparison";
import { squareChoices } from "../naming";
import type { QuestionView } from "../question";
import { Heatmap } from "../stage/heatmap";
import { chooseSquare, prefersChange, showHeat } from "../store/actions";
import { board } from "../store/game";
import { chosenSquare, live, type Model } from "../store/model";
import { simulation } from "../store/simulation";
import { Arrivals } from "./arrivals";
import { ErrorChart, FrequencyChart } from "./convergence";
import { Figures } from "./figures";
import { differenceHeat, shareHeat } from "./heat";
import { ManyRuns } from "./many-runs";
import { RaceLength, Seats } from "./race";
import { Scoreboard } from "./scoreboard";

type Props = { model: Model };

/** In rolls a second: the token glides, then jumps, then is too fast to draw. */
const TOKEN_SPEEDS = { glides: 4, shows: 300 };

/** Here only pinned odds are compared with. The change that an edit made belongs to the editor. */
const pinnedComparison = ({ comparison }: Model) => (typeof comparison?.since === "object" ? comparison : undefined);

function chosenHeat(model: Model) {
  if (!model.exact) return "simulated";
  return pinnedComparison(model) && prefersChange.value ? "change" : board.value.heat;
}

function Board({ model }: Props) {
  const run = simulation.current.value?.run;
  useEffect(() => (model.isCurrent ? run?.watch() : undefined), [run, model.isCurrent]);
  if (!live.value) return null;
  const { seen, gaps, move } = live.value;
  const heats = {
    simulated: () => shareHeat(model, "simulated", seen.samples > 0 ? seen.shares : []),
    exact: () => model.exact && shareHeat(model, "exact", model.exact.odds.probabilities),
    difference: () => model.exact && gaps && differenceHeat(model.exact, gaps.differences, seen.samples),
    change: () => model.comparison && changeHeat(model.comparison),
  };
  const speed = live.value.run.rollsPerSecond.value;
  const token = speed > TOKEN_SPEEDS.shows ? undefined : { square: move?.to ?? 0, glides: speed < TOKEN_SPEEDS.glides };
  return (
    <Heatmap file={model.file} heat={heats[chosenHeat(model)]()} token={token}>
      <Scoreboard model={model} live={live.value} />
    </Heatmap>
  );
}

function Controls({ model }: Props) {
  const said = words.board;
  const run = simulation.current.value?.run;
  if (!run) return null;
  const heats = ["simulated", "exact", "difference", ...(pinnedComparison(model) ? ["change" as const] : [])] as const;
  const choices = heats.map((heat) => [heat, said[heat]] as const);
  return (
    <>
      <Transport run={run} onReset={simulation.reset} />
      {model.exact && (
        <Segmented label={said.heatShows} value={chosenHeat(model)} choices={choices} onChange={showHeat} />
      )}
      <RunLost run={run} />
    </>
  );
}

/** Apart from the panel, so that only these are drawn again at each frame. */
function LiveCharts({ model }: Props) {
  if (!live.value) return null;
  const { seen, gaps } = live.value;
  return (
    <>
      {model.lengthBins && <RaceLength bins={model.lengthBins} race={model.exact?.race} games={seen.games} />}
      <FrequencyChart model={model} live={live.value} />
      {gaps && <ErrorChart model={model} samples={seen.samples} gaps={gaps} />}
    </>
  );
}

function Panel({ model }: Props) {
  const said = words.board;
  const { file, exact } = model;
  const comparison = pinnedComparison(model);
  return (
    <>
      <div class="opening">
        <p class="lede">
          {file.race ? said.raceLede : said.longRunLede}{" "}
          <span class="muted">{exact ? said.longRunHelp : said.guessHelp}</span>
        </p>
        <Select label={said.follow} value={chosenSquare.value} choices={squareChoices(file)} onChange={chooseSquare} />
      </div>
      {comparison && <Changes model={model} comparison={comparison} />}
      <LiveCharts model={model} />
      {exact && <Arrivals file={file} exact={exact} />}
      {exact?.race && <Seats race={exact.race} />}
      <div>
        <Disclosure title={said.manyRuns} hint={said.manyRunsHint}>
          <ManyRuns model={model} />
        </Disclosure>
        <Disclosure title={said.figures} hint={said.figuresHint}>
          <Figures model={model} />
        </Disclosure>
      </div>
    </>
  );
}

export const longRun: QuestionView = { Board, Controls, Panel };
