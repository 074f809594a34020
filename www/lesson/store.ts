// The lesson's question, its exact answer and its live run.

import { computed, effect, signal } from "@preact/signals";
import type { Value } from "longrun";
import type { LessonQuestion, LessonStudy, LessonTally, Mode, Series, ShownRoll } from "#page";
import { change, settings } from "../links/settings";
import { LiveRun } from "../live/live-run";
import { STOP_AT } from "../live/pacer";
import { type Player, Run } from "../live/run";
import type { Typed } from "../ui/fields";
import { announce } from "../ui/notices";
import { words } from "../words";
import { outcome } from "../words/format";
import { Job } from "../worker/job";
import { Thread } from "../worker/thread";

const PASSED = 1;

export type Point = LessonTally & { last?: ShownRoll };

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
  exact?: Pick<LessonStudy, "chances" | "variances" | "cases">;
  run: Run<Point>;
}

/** The roll of the lesson, unless it is mistyped. */
const roll = signal<string>();

export const studyJob = new Job("studyLesson", () => roll.value);

const runThread = new Thread();

/** Until one is chosen, the middle outcome. The likeliest would give away a hidden answer. */
function placeOf({ outcomes, isTest }: LessonStudy, chosen?: Value): number {
  const wanted = [chosen, isTest ? PASSED : undefined].find((value) => value !== undefined && outcomes.includes(value));
  return wanted === undefined ? Math.floor((outcomes.length - 1) / 2) : outcomes.indexOf(wanted);
}

export const model = computed((): Model | undefined => {
  if (!lesson.current.value) return undefined;
  const { subject, run } = lesson.current.value;
  const { text, study } = subject;
  const { outcomes, isTest, chances, variances, cases } = study;
  const { mode, outcome, hidden } = settings.dice.value;
  const isOrdered = !isTest && outcomes.every((value) => typeof value === "number");
  return {
    text,
    outcomes,
    isTest,
    isOrdered,
    mode: isOrdered ? mode : "exactly",
    place: placeOf(study, outcome),
    exact: hidden ? undefined : { chances, variances, cases },
    run,
  };
});

export const isCurrent = computed(
  () =>
    studyJob.current.value === lesson.current.value?.subject.study && typeof settings.dice.value.stopAt !== "string",
);

/** The chosen outcome's entry. */
export const chosenOf = (series: Series, { mode, place }: Model): number => series[mode][place];

/** The chosen outcome's chance, and the variance of one roll about it. */
export const funnelOf = (model: Model) =>
  model.exact && { centre: chosenOf(model.exact.chances, model), variance: chosenOf(model.exact.variances, model) };

export const nameOf = (value: Value, { isTest }: Model): string =>
  isTest ? words.lesson.answer(value === PASSED) : outcome(value);

export const eventOf = (model: Model): string =>
  words.lesson.events[model.mode](nameOf(model.outcomes[model.place], model));

function tell({ last, ...tally }: Point): void {
  const shown = model.peek();
  if (!shown || !last) return;
  announce(words.lesson.told(nameOf(last.value, shown), eventOf(shown), chosenOf(tally.hits, shown), tally.rolls));
}

function player(question: LessonQuestion): Player<Point> {
  const none = question.outcomes.map(() => 0);
  return {
    start: { rolls: 0, hits: { exactly: none, atLeast: none, atMost: none } },
    async play(slice) {
      const { onTheWay, tally, last } = await runThread.call("advanceLesson", { ...slice, question });
      return [...onTheWay, { ...tally, last }];
    },
    onPaidUp: tell,
    onStopped: ({ rolls }) => announce(words.common.live.stoppedAt(rolls)),
  };
}

function subject() {
  const answer = studyJob.answer.value;
  const { seed, hidden } = settings.dice.value;
  return answer?.output ? { text: answer.question, study: answer.output, seed, hidden } : undefined;
}

/** Every run waits at no rolls, so that a class all start from nothing. */
export const lesson = new LiveRun(
  subject,
  ({ text, study: { outcomes }, seed }) => new Run(player({ text, outcomes, seed }), "paused"),
);

/** Moves the run's stop with its field, until the function that it returns is called. */
export const followStop = (): (() => void) =>
  effect(() => {
    const { stopAt } = settings.dice.value;
    lesson.current.value?.run.setStop(typeof stopAt === "number" ? stopAt : STOP_AT);
  });

export function setRoll(text?: string): void {
  roll.value = text;
}

/** The run may have been revealed, and would then give the answer away. */
export function hideAnswer(): void {
  change("dice", { hidden: true });
  lesson.reset();
}

export const reveal = (): void => change("dice", { hidden: false });
export const leave = (): void => change("dice", { lesson: false, hidden: false });
export const setQuestion = (question: string): void => change("dice", { question });
export const chooseOutcome = (outcome: Value): void => change("dice", { outcome });
export const chooseMode = (mode: Mode): void => change("dice", { mode });
export const setSeed = (seed: string): void => change("dice", { seed });
export const setStop = (stopAt: Typed): void => change("dice", { stopAt: stopAt === "" ? undefined : stopAt });
