// The odds of the line, and the rolls that are held against them.

import { computed, signal } from "@preact/signals";
import type { Counts, Value } from "longrun";
import { addCounts } from "../../history/counts";
import { outcomesOf } from "../../history/observed";
import type { Subject } from "../../worker/dice-jobs";
import { Job } from "../../worker/job";
import { Thread } from "../../worker/thread";
import { isRead, part } from "./line";

/** What the user has chosen for one expression, however it is spelt. */
interface Choices {
  wantsEstimate?: boolean;
  /** When they started afresh. */
  since?: number;
}

const choicesByKey = signal(new Map<string, Choices>());
const choices = computed((): Choices => (part.value && choicesByKey.value.get(part.value.key)) ?? {});
/** Rolls that are on their way to the history. */
const unfinished = signal<{ text: string; counts: Counts }>();

function choose(changes: Choices): void {
  const key = part.peek()?.key;
  if (key !== undefined) choicesByKey.value = new Map(choicesByKey.peek()).set(key, { ...choices.peek(), ...changes });
}

export const wantsEstimate = computed(() => choices.value.wantsEstimate ?? false);
export const hasStartedAfresh = computed(() => choices.value.since !== undefined);

/** Apart from the unfinished rolls, so that a bulk run does not go through the history for every frame. */
export const storedCounts = computed((): Counts => (part.value ? outcomesOf(part.value, choices.value.since) : []));

function countsOf(text: string): Counts {
  const counts = new Map<Value, number>(storedCounts.value);
  if (unfinished.value?.text === text) addCounts(counts, unfinished.value.counts);
  return [...counts];
}

/** One way to the odds. Its worker holds the study, so a text is solved once for the chart, the table and the CSV. */
function source(method: Subject["method"], isWanted: () => boolean) {
  const thread = new Thread();
  const subject = () => (part.value && isWanted() ? { text: part.value.text, method } : undefined);
  const odds = new Job("odds", subject, thread);
  const withCounts = () => {
    const solved = odds.answer.value;
    return solved?.isCurrent ? { subject: solved.question, counts: countsOf(solved.question.text) } : undefined;
  };
  // A job apart from `odds`, so that a roll neither restarts long work nor puts the odds out of date.
  const observed = new Job("observed", withCounts, thread);
  return { thread, odds, observed };
}

export const exact = source("exact", () => true);
/** It has its own worker, so the exact odds go on being worked out, and replace it when they come. */
export const estimate = source("estimate", () => wantsEstimate.value && !exact.odds.current.value);

export const shownSource = computed(() => (estimate.odds.current.value ? estimate : exact));

/** The latest odds, with the rolls of the same text once they have been counted. */
export const chart = computed(() => {
  const { odds, observed, thread } = shownSource.value;
  const solved = odds.answer.value;
  if (!solved) return undefined;
  const counted = observed.failure.value ? undefined : observed.answer.value;
  const view = counted?.question.subject.text === solved.question.text ? counted.output : solved.output;
  return { subject: solved.question, isCurrent: solved.isCurrent && isRead.value, view, thread };
});

/** Keeps the odds answered, until the function that it returns is called. */
export function followOdds(): () => void {
  const stops = [exact, estimate].flatMap(({ odds, observed }) => [odds.follow(), observed.follow()]);
  return () => {
    for (const stop of stops) stop();
  };
}

export function askForEstimate(): void {
  choose({ wantsEstimate: true });
  estimate.odds.retry();
}

export const startAfresh = (): void => choose({ since: Date.now() });
export const countAllRolls = (): void => choose({ since: undefined });

/** Skipped while the chart is still counting the rolls before, so that a fast run cannot starve it. */
export function showUnfinished(text: string, counts: Map<Value, number>): void {
  if (shownSource.peek().observed.current.peek()) unfinished.value = { text, counts: [...counts] };
}

export function clearUnfinished(): void {
  unfinished.value = undefined;
}
