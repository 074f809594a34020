// Where a token lands in the long run: a live run, closing in on the exact odds.

import { useEffect } from "preact/hooks";
import { RunLost, Transport } from "../../live/transport";
import { Segmented, Select } from "../../ui/fields";
import { Disclosure, lazy } from "../../ui/parts";
import { words } from "../../words";
import { points } from "../../words/format";
import type { QuestionView } from "../parts/question";
import { type Heat, ordinaryRange, shareDigits } from "../stage/heat";
import { Heatmap } from "../stage/heatmap";
import { changeHeat, exactHeat, oddsHeat } from "../stage/heats";
import { chooseSquare, prefersChange, showHeat } from "../store/actions";
import { board } from "../store/game";
import { chosenSquare, type Live, live, type Model } from "../store/model";
import { squareChoices } from "../store/naming";
import { simulation } from "../store/simulation";
import { Arrivals } from "./arrivals";
import { FrequencyChart } from "./convergence";
import { Scoreboard } from "./scoreboard";

type Props = { model: Model };

/** In rolls a second: the token glides, then jumps, then is too fast to draw. */
const TOKEN_SPEEDS = { glides: 4, shows: 300 };

const Changes = lazy(async () => (await import("../parts/comparison")).Changes);
const RaceFigures = lazy(async () => (await import("./race")).RaceFigures);
const Classroom = lazy(async () => (await import("./classroom")).Classroom);
const Figures = lazy(async () => (await import("./figures")).Figures);

/** Here only pinned odds are compared with. The change that an edit made belongs to the editor. */
const pinnedComparison = ({ comparison }: Model) => (typeof comparison?.since === "object" ? comparison : undefined);

function chosenHeat(model: Model) {
  if (!model.exact) return "simulated";
  return pinnedComparison(model) && prefersChange.value ? "change" : board.value.heat;
}

/** A square that has not been visited has no figure. */
function simulatedHeat(model: Model, { seen }: Live): Heat {
  const values = model.file.race ? (seen.visits ?? []) : seen.shares;
  const visited = values.map((value) => value || undefined);
  return oddsHeat(model, "simulated", visited);
}

function differenceHeat({ exact }: Model, { gaps, seen: { samples } }: Live): Heat | undefined {
  if (!exact || !gaps) return undefined;
  const reach = ordinaryRange(exact.odds.probabilities)[1] / 10;
  const places = shareDigits(gaps.differences.length) + Number(samples > 1e6) + Number(samples > 1e8);
  return {
    title: words.board.differenceHeat,
    values: samples > 0 ? gaps.differences : [],
    domain: [-reach, reach],
    isDiverging: true,
    format: (difference, isBrief) => points(difference, isBrief ? 1 : places),
  };
}

const HEATS = {
  simulated: simulatedHeat,
  exact: exactHeat,
  difference: differenceHeat,
  change: ({ comparison }: Model) => comparison && changeHeat(comparison),
};

function Board({ model }: Props) {
  const run = simulation.current.value?.run;
  useEffect(() => (model.isCurrent ? run?.watch() : undefined), [run, model.isCurrent]);
  if (!live.value) return null;
  const speed = live.value.run.rollsPerSecond.value;
  const token = { square: live.value.move?.to ?? 0, glides: speed < TOKEN_SPEEDS.glides };
  const heat = HEATS[chosenHeat(model)](model, live.value);
  return (
    <Heatmap file={model.file} heat={heat} tokens={speed > TOKEN_SPEEDS.shows ? [] : [token]}>
      <Scoreboard model={model} live={live.value} />
    </Heatmap>
  );
}

function Controls() {
  const run = simulation.current.value?.run;
  if (!run) return null;
  return (
    <>
      <Transport run={run} onReset={simulation.reset} />
      <RunLost run={run} />
    </>
  );
}

/** The difference is switched on with the classroom's tools, and the change by pinning odds. */
function HeatChoice({ model }: Props) {
  const said = words.board;
  const isOffered = {
    simulated: true,
    exact: true,
    difference: board.value.heat === "difference",
    change: pinnedComparison(model) !== undefined,
  };
  const heats = (Object.keys(HEATS) as (keyof typeof HEATS)[]).filter((heat) => isOffered[heat]);
  const choices = heats.map((heat) => [heat, said[heat]] as const);
  return (
    <div class="row">
      <small class="muted">{said.heatShows}</small>
      <Segmented label={said.heatShows} value={chosenHeat(model)} choices={choices} onChange={showHeat} />
    </div>
  );
}

function Panel({ model }: Props) {
  const said = words.board;
  const { file, exact } = model;
  const { seed, hidden } = board.value;
  const comparison = pinnedComparison(model);
  return (
    <>
      <p class="muted">{exact ? said.longRunHelp : said.guessHelp}</p>
      {exact && <HeatChoice model={model} />}
      {comparison && <Changes model={model} comparison={comparison} />}
      {file.race && <RaceFigures model={model} />}
      <div class="opening">
        <Select label={said.follow} value={chosenSquare.value} choices={squareChoices(file)} onChange={chooseSquare} />
      </div>
      <FrequencyChart model={model} />
      {exact && <Arrivals file={file} exact={exact} />}
      <div>
        <Disclosure title={said.classroom} hint={said.classroomHint} startsOpen={seed !== "" || hidden}>
          <Classroom model={model} />
        </Disclosure>
        <Disclosure title={said.figures} hint={said.figuresHint}>
          <Figures model={model} />
        </Disclosure>
      </div>
    </>
  );
}

export const longRun: QuestionView = { Board, Controls, Panel };
