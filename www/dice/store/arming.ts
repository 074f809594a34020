// Advantage, Disadvantage and Critical, which arm the next roll and then switch off.

import { computed, signal } from "@preact/signals";
import { readingThread } from "../../history/observed";
import type { Boost } from "../../storage/records";
import { Job } from "../../worker/job";
import { line } from "./line";

const OPPOSITES: Partial<Record<Boost, Boost>> = { advantage: "disadvantage", disadvantage: "advantage" };

const chosen = signal<Boost[]>([]);

export const armed = computed(() => chosen.value);

/** The line as Roll would roll it now. It may have nothing to act on, since the next roll may be a saved one. */
export const armedLine = new Job(
  "armedLine",
  () => (chosen.value.length > 0 ? { line: line.value, boosts: chosen.value } : undefined),
  readingThread,
);

export function arm(boosts: Boost[]): void {
  chosen.value = boosts;
}

export function toggleBoost(boost: Boost): void {
  const others = chosen.peek().filter((other) => other !== boost && other !== OPPOSITES[boost]);
  arm(chosen.peek().includes(boost) ? others : [...others, boost]);
}
