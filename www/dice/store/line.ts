// The line to roll.

import { batch, computed, signal } from "@preact/signals";
import type { VariationRange } from "../../links/fields";
import { change, settings } from "../../links/settings";
import { inspectLine } from "../../ui/lines";

const wantedPart = signal(0);

export const line = computed(() => settings.dice.value.text);
export const isBlank = computed(() => line.value.trim() === "");

export const inspected = computed(() => inspectLine(line.value));

/** The place, among the rolls of the line, of the one whose odds are shown. */
export const partIndex = computed(() => (wantedPart.value < inspected.value.parts.length ? wantedPart.value : 0));
export const partText = computed(() => inspected.value.parts.at(partIndex.value)?.text);

export function setLine(text: string): void {
  if (text !== line.peek()) change("dice", { text });
}

export function showExample(text: string, variation?: VariationRange): void {
  batch(() => {
    setLine(text);
    change("dice", { sweep: variation });
  });
}

export function choosePart(index: number): void {
  wantedPart.value = index;
}
