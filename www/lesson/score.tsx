import { expectedHits } from "#page";
import type { Progress } from "../live/run";
import { LargeSteps, RunLost, Transport } from "../live/transport";
import { firstClickOnly } from "../ui/clicks";
import { Dice } from "../ui/die";
import { words } from "../words";
import { chance, whole } from "../words/format";
import { chosenOf, hideAnswer, lesson, type Model, nameOf, type Point, reveal } from "./store";

/** In rolls a second. */
const FASTEST_TUMBLE = 3;
const MOST_DICE = 4;

export interface LiveProps {
  model: Model;
  progress: Progress<Point>;
}

function LastRoll({
  model,
  progress: {
    latest: { rolls, last },
  },
}: LiveProps) {
  if (!last) return <p class="last-roll muted">{words.lesson.noRollsYet}</p>;
  return (
    <div class="last-roll" key={model.run.rollsPerSecond.value > FASTEST_TUMBLE ? "no time to tumble" : rolls}>
      <Dice dice={last.dice} most={MOST_DICE} />
      <b>{nameOf(last.value, model)}</b>
    </div>
  );
}

function Frequency({ model, progress: { latest: tally } }: LiveProps) {
  const { rolls } = tally;
  const hits = chosenOf(tally.hits, model);
  return (
    <div class="figure">
      <span>{words.lesson.frequency}</span>
      <b data-testid="frequency">{rolls > 0 ? chance(hits / rolls) : "–"}</b>
      <span data-testid="hits">{words.lesson.outOf(hits, rolls)}</span>
    </div>
  );
}

function Probability({ model }: { model: Model }) {
  const { exact } = model;
  return (
    <div class="figure">
      <span>{words.lesson.probability}</span>
      <b data-testid="probability">{exact ? chance(chosenOf(exact.chances, model)) : "?"}</b>
      <span>{exact?.cases && words.lesson.outOf(chosenOf(exact.cases.favourable, model), exact.cases.possible)}</span>
    </div>
  );
}

function expectation({
  model,
  progress: {
    latest: { rolls },
  },
}: LiveProps): string {
  if (!model.exact) return words.lesson.guess;
  if (rolls === 0) return words.lesson.law;
  const { mean, band } = expectedHits(chosenOf(model.exact.chances, model), rolls);
  return words.lesson.expected(mean, ...band);
}

/** The buttons, the last roll, and the chosen outcome's frequency beside its probability. */
export function Score(props: LiveProps) {
  const { model, progress } = props;
  const say = words.lesson;
  return (
    <div class="lesson-score">
      <Transport run={model.run} one={say.roll} leadsWithOne onReset={lesson.reset} />
      <div class="large-steps">
        <LargeSteps run={model.run} />
      </div>
      <RunLost run={model.run} />
      <LastRoll {...props} />
      <p class="roll-count">
        <b data-testid="rolls">{whole(progress.latest.rolls)}</b> {say.rollsUnit(progress.latest.rolls)}
      </p>
      <div class="figures">
        <Frequency {...props} />
        <Probability model={model} />
      </div>
      <button type="button" onClick={firstClickOnly(model.exact ? hideAnswer : reveal)}>
        {model.exact ? say.hide : say.reveal}
      </button>
      <p class="muted expectation">{expectation(props)}</p>
    </div>
  );
}
