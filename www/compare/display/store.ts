// The odds of entries or of a program's outputs, and the choice among them.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Mode } from "#page";
import { toneAt } from "../../charts/tones";
import { change, settings } from "../../links/settings";
import { adjust } from "../../workbench/hand";
import type { Source } from "../../worker/compare-jobs";
import { Job } from "../../worker/job";
import { Thread } from "../../worker/thread";

/** As many as there are colours, and as can be held against each other. */
export const FEW = 8;
const FIRST_FEW = Array.from({ length: FEW }, (_, place) => place);

export const mode = computed(() => settings.compare.value.mode);
export const chosen = computed(() => settings.compare.value.chosen ?? FIRST_FEW);

export const setMode = (mode: Mode): void => change("compare", { mode });
export const choose = (places: number[]): void => adjust({ chosen: places.toSorted((a, b) => a - b) });

/** The colour of each chosen place. One of the first few keeps its own, whatever else is chosen. */
export const tones = computed(() => {
  const free = FIRST_FEW.filter((place) => !chosen.value.includes(place));
  let next = FEW;
  return new Map(chosen.value.map((place) => [place, toneAt(place < FEW ? place : (free.shift() ?? next++))]));
});

export class Compared {
  /** Its worker holds the odds, so whatever else is asked of them goes to the same one. */
  readonly thread = new Thread();
  readonly job: Job<"compare">;
  /** Whether the answer on show is of the present source. A new choice alone does not date it. */
  readonly isCurrent: ReadonlySignal<boolean>;

  constructor(ask: () => Source | undefined) {
    const source = computed(ask);
    this.job = new Job("compare", () => source.value && { source: source.value, chosen: chosen.value }, this.thread);
    this.isCurrent = computed(() => {
      const answered = this.job.answer.value?.question.source;
      return !!answered && JSON.stringify(answered) === JSON.stringify(source.value);
    });
  }
}
