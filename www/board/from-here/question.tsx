// The chance that a token, from where it stands, lands on some squares within a few rolls or turns.

import type { BoardFile } from "longrun";
import { useContext, useEffect, useState } from "preact/hooks";
import { BinsChart } from "../../charts/bins-chart";
import { ImageCaption } from "../../charts/figure";
import { Segmented, Slider } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Busy, Disclosure, lazy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { chance, percent } from "../../words/format";
import type { QuestionView } from "../parts/question";
import { briefShare, type Heat } from "../stage/heat";
import { Heatmap } from "../stage/heatmap";
import { board, playedFile } from "../store/game";
import type { Model } from "../store/model";
import { isFinish, squareName } from "../store/naming";
import { Choices } from "./choices";
import { PayOrWait, Rent } from "./rent";
import {
  type Answer,
  answer,
  lookAhead,
  pressing,
  pressSquare,
  type Reach,
  reach,
  reachJob,
  setPressing,
  setUnit,
  whereabouts,
} from "./store";

type Props = { model: Model };

const STEP_MILLISECONDS = 650;
const MOST_NAMED = 3;

const Tries = lazy(async () => (await import("./tries")).Tries);

function questionWords(file: BoardFile, { from, inJail, targets }: Reach): string {
  const said = words.inPlay.fromHere;
  const leaveJail = playedFile.value?.rules?.leaveJail ?? "pay";
  const start = inJail ? said.fromJail[leaveJail] : said.fromSquare(squareName(file, from));
  if (targets.length === 0) return start;
  const names = targets.map((square) => squareName(file, square));
  return `${start} ${targets.length > MOST_NAMED ? said.toMany(targets.length) : said.toNamed(names)}`;
}

/** How long the first landing takes. Where it may never come, that is the mean over the times that it does. */
function waitWords({ reach: { unit }, study }: Answer): string | undefined {
  const said = words.inPlay.fromHere;
  const { wait } = study.prospect;
  const mean = unit === "turn" ? wait?.turns : wait?.rolls;
  if (!wait) return undefined;
  if (mean === undefined) return said.never;
  return wait.chance < 1 ? said.maybe[unit](chance(wait.chance), mean) : said.surely[unit](mean);
}

function Headline() {
  const said = words.inPlay.fromHere;
  if (!answer.value) return <p class="headline" />;
  const { file, reach, study, isCurrent } = answer.value;
  const { ahead, unit, targets } = reach;
  return (
    <Stale when={!isCurrent} class="headline">
      <b data-testid="reach">
        {targets.length > 0 ? said.answer[unit](chance(study.prospect.chances[ahead]), ahead) : said.noTargets}
      </b>
      <span class="muted">{questionWords(file, reach)}</span>
      {targets.length > 0 && <span data-testid="wait">{waitWords(answer.value)}</span>}
    </Stale>
  );
}

/** Every game of a race ends on the finish, which would take the whole scale. */
const scaleTop = (file: BoardFile, shares: number[]): number =>
  Math.max(...shares.filter((_, square) => !isFinish(file, square))) || 1;

function Board({ model }: Props) {
  useEffect(reachJob.follow, []);
  if (!reach.value) return null;
  const { from, targets, unit, ahead } = reach.value;
  const shares = whereabouts.value?.[ahead];
  const heat: Heat | undefined = shares && {
    title: words.inPlay.fromHere.heat[unit](ahead),
    note: questionWords(model.file, reach.value),
    values: shares.map((share) => share || undefined),
    domain: [0, scaleTop(model.file, shares)],
    format: (share, isBrief) => (isBrief ? briefShare(share) : percent(share, 1)),
  };
  return (
    <Heatmap
      file={model.file}
      heat={heat}
      tokens={[{ square: from, glides: true }]}
      chosen={board.value.square === undefined ? from : undefined}
      marked={targets}
      onPress={pressSquare}
    >
      <Headline />
    </Heatmap>
  );
}

function Horizon({ reach: { ahead, horizon, unit } }: { reach: Reach }) {
  const said = words.inPlay.fromHere;
  const [isStarted, setStarted] = useState(false);
  const isAtEnd = ahead === horizon;
  const isSpreading = isStarted && !isAtEnd;
  const step = () => {
    setStarted(ahead + 1 < horizon);
    lookAhead(ahead + 1);
  };
  useEffect(() => {
    const timer = isSpreading ? setTimeout(step, STEP_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [isSpreading, ahead, horizon]);
  const toggle = () => {
    if (isAtEnd) lookAhead(0);
    setStarted(!isSpreading);
  };
  const slide = (ahead: number) => {
    setStarted(false);
    lookAhead(ahead);
  };
  return (
    <>
      <button type="button" onClick={toggle}>
        <Icon name={isSpreading ? "pause" : "play"} />
        {isSpreading ? said.stop : said.spread}
      </button>
      <Segmented
        label={said.countIn}
        value={unit}
        choices={(["turn", "roll"] as const).map((unit) => [unit, words.board.units[unit]])}
        onChange={setUnit}
      />
      <Slider label={said.ahead[unit](ahead)} value={ahead} max={horizon} onChange={slide} />
    </>
  );
}

function Pressing() {
  const said = words.inPlay.fromHere;
  const choices = (["targets", "token"] as const).map((what) => [what, said.presses[what]] as const);
  return (
    <div class="row pressing">
      <small class="muted">{said.pressing}</small>
      <Segmented label={said.pressing} value={pressing.value} choices={choices} onChange={setPressing} />
    </div>
  );
}

function Controls() {
  if (!reach.value) return null;
  return (
    <>
      <Pressing />
      <Horizon reach={reach.value} />
    </>
  );
}

function Curve({ answer: { reach, study } }: { answer: Answer }) {
  const said = words.inPlay.fromHere;
  const chances = study.prospect.chances.slice(1);
  return (
    <BinsChart
      title={said.curve}
      bins={chances.map((_, step) => ({ from: step + 1, to: step + 1 }))}
      xLabel={said.aheadAxis[reach.unit]}
      yLabel={said.chanceAxis}
      height={200}
      curves={[{ name: words.board.exact, tone: "exact", values: chances }]}
    />
  );
}

function Panel({ model }: Props) {
  const said = words.inPlay.fromHere;
  const game = useContext(ImageCaption);
  const latest = answer.value;
  if (!reach.value) return null;
  return (
    <>
      <Choices model={model} reach={reach.value} />
      <Busy job={reachJob} />
      <Problem failure={reachJob.failure.value} onRetry={reachJob.retry} />
      {latest && latest.reach.targets.length > 0 && (
        <ImageCaption.Provider value={`${questionWords(latest.file, latest.reach)} ${game}`}>
          <Stale when={!latest.isCurrent}>
            <PayOrWait answer={latest} />
            <Rent answer={latest} />
            <Curve answer={latest} />
            <Disclosure title={said.simulate} hint={said.simulateHint}>
              <Tries answer={latest} />
            </Disclosure>
          </Stale>
        </ImageCaption.Provider>
      )}
      <p class="muted">{said.modelled}</p>
      {model.file.race && <p class="muted">{said.raceModelled}</p>}
    </>
  );
}

export const fromHere: QuestionView = { Board, Controls, Panel };
