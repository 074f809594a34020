// The line to roll.

import { batch, computed, signal } from "@preact/signals";
import { inspect, type Part } from "#page";
import { change, type SweepRange, settings } from "../../links/settings";
import { asFailure, type Failure } from "../../worker/protocol";

const wantedPart = signal(0);

export const line = computed(() => settings.dice.value.text);
export const isBlank = computed(() => line.value.trim() === "");

export const inspected = computed((): { parts: Part[]; repeats: number; failure?: Failure } => {
  try {
    const [parts, repeats] = inspect(line.value);
    return { parts, repeats };
  } catch (error) {
    return { parts: [], repeats: 1, failure: asFailure(error) };
  }
});

/** The place, among the rolls of the line, of the one whose odds are shown. */
export const partIndex = computed(() => (wantedPart.value < inspected.value.parts.length ? wantedPart.value : 0));
export const partText = computed(() => inspected.value.parts.at(partIndex.value)?.text);

export function setLine(text: string): void {
  if (text !== line.peek()) change("dice", { text });
}

export function showExample(text: string, sweep?: SweepRange): void {
  batch(() => {
    setLine(text);
    change("dice", { sweep });
  });
}

export function choosePart(index: number): void {
  wantedPart.value = index;
}
