// The lesson's question, its exact answer and its live run.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Value } from "longrun";
import type { LessonStudy, LessonTally, Mode, Series, ShownRoll } from "#page";
import { change, settings } from "../../links/settings";
import { GROWTH, STOP_AT } from "../../live/pacer";
import { newSlicing, type Player, Run } from "../../live/run";
import type { Typed } from "../../ui/fields";
import { outcome } from "../../ui/format";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import { Job } from "../../worker/job";
import { Thread } from "../../worker/thread";
import { partText } from "../store/line";

const PASSED = 1;

export interface Progress {
  rolls: number;
  tally: LessonTally;
  trail: LessonTally[];
  last?: ShownRoll;
}

interface Session {
  text: string;
  study: LessonStudy;
  seed: string;
  stopAt: number;
  run: Run<Progress>;
}

/** All that the lesson may draw. */
export interface Model {
  text: string;
  outcomes: Value[];
  isTest: boolean;
  /** Whether "at least" and "at most" make sense. */
  isOrdered: boolean;
  mode: Mode;
  /** The chosen outcome's place among `outcomes`. */
  place: number;
  /** Absent while the answer is hidden. */
  exact?: Pick<LessonStudy, "chances" | "cases">;
  run: Run<Progress>;
}

export const studyJob = new Job("studyLesson", () => partText.value);

const runThread = new Thread();
const session = signal<Session>();

/** Until one is chosen, the middle outcome. The likeliest would give away a hidden answer. */
function placeOf({ outcomes, isTest }: LessonStudy, chosen?: Value): number {
  const wanted = [chosen, isTest ? PASSED : undefined].find((value) => value !== undefined && outcomes.includes(value));
  return wanted === undefined ? Math.floor((outcomes.length - 1) / 2) : outcomes.indexOf(wanted);
}

export const model = computed((): Model | undefined => {
  if (!session.value) return undefined;
  const { text, study, run } = session.value;
  const { outcomes, isTest, chances, cases } = study;
  const { mode, outcome, hidden } = settings.dice.value;
  const isOrdered = !isTest && outcomes.every((value) => typeof value === "number");
  return {
    text,
    outcomes,
    isTest,
    isOrdered,
    mode: isOrdered ? mode : "exactly",
    place: placeOf(study, outcome),
    exact: hidden ? undefined : { chances, cases },
    run,
  };
});

export const isCurrent = computed(
  () => studyJob.current.value === session.value?.study && typeof settings.dice.value.stopAt !== "string",
);

/** The chosen outcome's entry. */
export const chosenOf = (series: Series, { mode, place }: Model): number => series[mode][place];

export const nameOf = (value: Value, { isTest }: Model): string =>
  isTest ? words.dice.test.answer(value === PASSED) : outcome(value);

export const eventOf = (model: Model): string =>
  words.lesson.events[model.mode](nameOf(model.outcomes[model.place], model));

function extended(trail: LessonTally[], tally: LessonTally): LessonTally[] {
  return tally.rolls >= (trail.at(-1)?.rolls ?? 0) * (1 + GROWTH) ? [...trail, tally] : trail;
}

function tell({ tally, last }: Progress): void {
  const shown = model.peek();
  if (!shown || !last) return;
  announce(words.lesson.told(nameOf(last.value, shown), eventOf(shown), chosenOf(tally.hits, shown), tally.rolls));
}

function player({ text, study: { outcomes }, seed, stopAt }: Omit<Session, "run">): Player<Progress> {
  const job = { ...newSlicing(), question: { text, outcomes, seed } };

  async function play(before: Progress, rolls: number): Promise<Progress> {
    const { onTheWay, tally, last } = await runThread.call("advanceLesson", { ...job, played: before.rolls, rolls });
    return { rolls: tally.rolls, tally, last, trail: [...onTheWay, tally].reduce(extended, before.trail) };
  }

  const none = outcomes.map(() => 0);
  return {
    start: { rolls: 0, tally: { rolls: 0, hits: { exactly: none, atLeast: none, atMost: none } }, trail: [] },
    play,
    stopAt,
    drawMilliseconds: 0,
    onPaidUp: tell,
    onStopped: () => announce(words.board.stoppedAt(stopAt)),
  };
}

function wantedSession(): Omit<Session, "run"> | undefined {
  const answer = studyJob.answer.value;
  const { seed, stopAt } = settings.dice.value;
  if (!answer?.output) return undefined;
  return { text: answer.question, study: answer.output, seed, stopAt: typeof stopAt === "number" ? stopAt : STOP_AT };
}

/** Every run waits at no rolls, so that a class all start from nothing. */
export function resetRun(): void {
  const wanted = wantedSession();
  session.value = wanted && { ...wanted, run: new Run(player(wanted), "paused") };
}

let wasHidden = false;

/** Starts afresh for new dice, a new seed or stop, and when the answer is hidden, which a long run would give away. */
export function followRun(): () => void {
  return effect(() => {
    const [wanted, running, { hidden }] = [wantedSession(), session.peek(), settings.dice.value];
    const isOutdated = (["study", "seed", "stopAt"] as const).some((key) => wanted?.[key] !== running?.[key]);
    if (isOutdated || (hidden && !wasHidden)) untracked(resetRun);
    wasHidden = hidden;
  });
}

export const chooseOutcome = (outcome: Value): void => change("dice", { outcome });
export const chooseMode = (mode: Mode): void => change("dice", { mode });
export const setSeed = (seed: string): void => change("dice", { seed });
export const setStop = (stopAt: Typed): void => change("dice", { stopAt: stopAt === "" ? undefined : stopAt });
export const setHidden = (hidden: boolean): void => change("dice", { hidden });
