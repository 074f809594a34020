// The odds of the line, and the rolls that are held against them.

import { batch, computed, signal } from "@preact/signals";
import type { Counts, Value } from "longrun";
import { addCounts } from "../../history/counts";
import { keyOf, outcomesOf } from "../../history/observed";
import { collections } from "../../storage/collection";
import type { Subject } from "../../worker/dice-jobs";
import { Job } from "../../worker/job";
import { Thread } from "../../worker/thread";
import { partText } from "./line";

/** What the user has chosen for one expression, however it is spelt. */
interface Choices {
  method?: Subject["method"];
  /** When they started afresh. */
  since?: number;
}

/** This worker holds the studies, so each text is solved once for the chart, the table, the luck and the CSV. */
export const studyThread = new Thread();

const choicesByKey = signal(new Map<string, Choices>());
/** Rolls that are on their way to the history. */
const unfinished = signal<{ text: string; counts: Counts }>();

const choicesFor = (text: string): Choices => choicesByKey.value.get(keyOf(text)) ?? {};

function choose(text: string, changes: Choices): void {
  choicesByKey.value = new Map(choicesByKey.peek()).set(keyOf(text), { ...choicesFor(text), ...changes });
}

const subjectOf = (text: string): Subject => ({ text, method: choicesFor(text).method ?? "exact" });
export const hasStartedAfresh = (text: string): boolean => choicesFor(text).since !== undefined;

export const subject = computed(() => (partText.value === undefined ? undefined : subjectOf(partText.value)));

/** Apart from the unfinished rolls, so that a bulk run does not scan the history for every frame. */
const storedCounts = computed((): Counts => {
  const text = partText.value;
  return text === undefined ? [] : outcomesOf(collections.rolls.records.value, text, choicesFor(text).since);
});

function countsOf(text: string): Counts {
  const counts = new Map<Value, number>(storedCounts.value);
  const run = unfinished.value;
  if (run && keyOf(run.text) === keyOf(text)) addCounts(counts, run.counts);
  return [...counts];
}

export const odds = new Job("odds", () => subject.value, studyThread);

/** A job apart from `odds`, so that a roll neither restarts long work nor puts the odds out of date. */
export const observed = new Job(
  "observed",
  () => subject.value && odds.current.value && { subject: subject.value, counts: countsOf(subject.value.text) },
  studyThread,
);

/** The latest odds, with the rolls of the same subject once they have been counted. */
export const chart = computed(() => {
  const solved = odds.answer.value;
  if (!solved) return undefined;
  const { question: subject, isCurrent } = solved;
  const counted = observed.failure.value ? undefined : observed.answer.value;
  const isSame = counted?.question.subject.text === subject.text && counted.question.subject.method === subject.method;
  return { subject, isCurrent, view: isSame ? counted.output : solved.output };
});

export function chooseMethod(text: string, method: Subject["method"]): void {
  batch(() => {
    choose(text, { method });
    odds.retry();
  });
}

export const startAfresh = (text: string): void => choose(text, { since: Date.now() });
export const countAllRolls = (text: string): void => choose(text, { since: undefined });

/** Skipped while the chart is still counting the rolls before, so that a fast run cannot starve it. */
export function showUnfinished(text: string, counts: Map<Value, number>): void {
  if (observed.current.peek()) unfinished.value = { text, counts: [...counts] };
}

export function clearUnfinished(): void {
  unfinished.value = undefined;
}
