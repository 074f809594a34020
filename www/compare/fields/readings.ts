import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Reading } from "../../worker/compare-entries";
import type { Job } from "../../worker/job";

/** The latest reading of an entry, if that was of this very text. */
export function readingOf(job: Job<"readEntries">, index: number, text: string): Reading | undefined {
  const answer = job.answer.value;
  return answer?.question.texts[index] === text ? answer.output.entries[index] : undefined;
}

/** Follows `read` while the answer on show is current, so that an earlier answer keeps the names that it had. */
export function whileCurrent<T>(isCurrent: () => unknown, read: () => T[]): ReadonlySignal<T[]> {
  const kept = signal<T[]>([]);
  effect(() => {
    if (isCurrent()) kept.value = read();
  });
  return kept;
}
