// The chance that a token, from where it stands, lands on some squares within a few rolls or turns.

import { useContext, useEffect, useState } from "preact/hooks";
import type { ReachQuestion } from "#page";
import { ImageCaption } from "../../charts/figure";
import { Segmented, Slider } from "../../ui/fields";
import { chance, decimal, percent } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Busy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { squareName } from "../naming";
import { holdingsOf, Owned } from "../owned";
import type { QuestionView } from "../question";
import type { Heat } from "../stage/heat";
import { Heatmap } from "../stage/heatmap";
import { board } from "../store/game";
import type { Model } from "../store/model";
import { lookAhead, pressSquare, type Reach, reach, reachJob, setUnit, whereabouts } from "../store/reach";
import { Charts } from "./charts";
import { Choices } from "./choices";

type Props = { model: Model };

const STEP_MILLISECONDS = 650;
const MOST_NAMED = 4;
const LEAST_SHOWN = 0.001;

/** The latest answer, with the question as it was then asked. */
function answered(asked: Reach) {
  const answer = reachJob.answer.value;
  if (!answer) return undefined;
  const { question, output: study, isCurrent } = answer;
  const { from = 0, inJail = false, targets, turns }: ReachQuestion = question;
  const horizon = study.chances.length - 1;
  const unit = turns === undefined ? "roll" : "turn";
  const reach: Reach = { from, inJail, targets, unit, horizon, ahead: Math.min(asked.ahead, horizon) };
  return { reach, study, isCurrent };
}

function questionWords({ file }: Model, { from, inJail, targets }: Reach): string {
  const said = words.board.fromHere;
  const start = inJail ? said.fromJail : said.fromSquare(squareName(file, from));
  if (targets.length === 0) return start;
  const names = targets.map((square) => squareName(file, square));
  const goal = targets.length > MOST_NAMED ? said.toMany(targets.length) : said.toNamed(names);
  const sendsOn = targets.find((square) => file.squares[square]?.move !== undefined);
  return [start, goal, ...(sendsOn === undefined ? [] : [said.sendsOn(squareName(file, sendsOn))])].join(" ");
}

function Headline({ model, asked }: Props & { asked: Reach }) {
  const said = words.board.fromHere;
  const answer = answered(asked);
  if (!answer) return <p class="headline" />;
  const { reach, study, isCurrent } = answer;
  const { ahead, unit, targets } = reach;
  return (
    <Stale when={!isCurrent} class="headline">
      <b data-testid="reach">
        {targets.length > 0 ? said.answer[unit](chance(study.chances[ahead]), ahead) : said.noTargets}
      </b>
      <span class="muted">{questionWords(model, reach)}</span>
    </Stale>
  );
}

/** A square that can be reached never reads as one that cannot. */
function shareText(share: number, isBrief?: boolean): string {
  if (share > 0 && share < LEAST_SHOWN / 2) return `<${shareText(LEAST_SHOWN, isBrief)}`;
  return isBrief ? decimal(100 * share, share < 0.1 ? 1 : 0) : percent(share, 1);
}

function Board({ model }: Props) {
  useEffect(reachJob.follow, []);
  if (!reach.value) return null;
  const { from, targets, unit, ahead } = reach.value;
  const shares = whereabouts.value?.[ahead];
  const heat: Heat | undefined = shares && {
    title: words.board.fromHere.heat[unit](ahead),
    note: questionWords(model, reach.value),
    values: shares.map((share) => share || undefined),
    domain: [0, Math.max(...shares)],
    format: shareText,
  };
  return (
    <Heatmap
      file={model.file}
      heat={heat}
      token={{ square: from, glides: true }}
      chosen={board.value.square === undefined ? from : undefined}
      marked={targets}
      onPress={pressSquare}
    >
      <Headline model={model} asked={reach.value} />
    </Heatmap>
  );
}

function Horizon({ reach: { ahead, horizon, unit } }: { reach: Reach }) {
  const said = words.board.fromHere;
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
      <button type="button" class="primary" onClick={toggle}>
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

const Controls = () => (reach.value ? <Horizon reach={reach.value} /> : null);

function Rent({ model, reach: { ahead, unit }, rents }: Props & { reach: Reach; rents: number[] }) {
  const rent = rents[holdingsOf(model).level];
  return (
    <div class="opening">
      <p class="lede">{words.board.fromHere.rent[unit](decimal(rent), ahead)}</p>
      <Owned model={model} />
    </div>
  );
}

function Panel({ model }: Props) {
  const game = useContext(ImageCaption);
  if (!reach.value) return null;
  const answer = answered(reach.value);
  const rents = answer?.study.rents[answer.reach.ahead] ?? [];
  return (
    <>
      <Choices model={model} reach={reach.value} />
      <Busy job={reachJob} />
      <Problem failure={reachJob.failure.value} onRetry={reachJob.retry} />
      {answer && answer.reach.targets.length > 0 && (
        <ImageCaption.Provider value={`${questionWords(model, answer.reach)} ${game}`}>
          <Stale when={!answer.isCurrent}>
            {rents.length > 0 && <Rent model={model} reach={answer.reach} rents={rents} />}
            <Charts {...answer} />
          </Stale>
        </ImageCaption.Provider>
      )}
      <p class="muted">{words.board.fromHere.modelled}</p>
      {model.file.race && <p class="muted">{words.board.fromHere.raceModelled}</p>}
    </>
  );
}

export const fromHere: QuestionView = { Board, Controls, Panel };
