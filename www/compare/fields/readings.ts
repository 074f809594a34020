import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Named } from "../../links/fields";
import { words } from "../../words";
import type { Reading } from "../../worker/compare-entries";
import type { Job } from "../../worker/job";

const LONGEST_TEXT_AS_NAME = 20;

/** As a name, a long text would put its source in a downloaded picture, so it goes by its place. */
export const standInFor = (text: string, index: number): string | undefined =>
  text.length > LONGEST_TEXT_AS_NAME ? words.compare.unnamed(index + 1) : undefined;

export const nameOf = ({ name, text }: Named, index: number): string =>
  name.trim() || (standInFor(text, index) ?? text);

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
