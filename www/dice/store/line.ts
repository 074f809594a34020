// The line to roll, and the fields that write it.

import { batch, computed, signal } from "@preact/signals";
import { inspect, type Part } from "#page";
import { change, type SweepRange, settings } from "../../links/settings";
import type { Typed } from "../../ui/fields";
import { asFailure, type Failure } from "../../worker/protocol";

export type Fields = Record<"count" | "faces" | "bonus", Typed>;

const FIRST_FIELDS: Fields = { count: 1, faces: 6, bonus: 0 };

const typedFields = signal(FIRST_FIELDS);
const wantedPart = signal(0);

export const line = computed(() => settings.dice.value.text);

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

/** The dice that the fields describe, unless one of them holds a mistake. */
export function written({ count, faces, bonus }: Fields): string | undefined {
  if (typeof count === "string" || typeof faces === "string" || typeof bonus === "string") return undefined;
  const added = bonus > 0 ? `+${bonus}` : String(bonus);
  return `${count === 1 ? "" : count}d${faces}${bonus === 0 ? "" : added}`;
}

/** A mistake in a field lasts until the line is written in some other way. */
export const fields = computed(() => (written(typedFields.value) || !line.value ? typedFields.value : FIRST_FIELDS));

export function setLine(text: string): void {
  batch(() => {
    if (!written(typedFields.peek())) typedFields.value = FIRST_FIELDS;
    if (text !== line.peek()) change("dice", { text });
  });
}

export function showExample(text: string, sweep?: SweepRange): void {
  batch(() => {
    setLine(text);
    change("dice", { sweep });
  });
}

/** A mistake empties the line, so that nothing rolls the digits that were typed on the way to it. */
export function setFields(changes: Partial<Fields>): void {
  batch(() => {
    typedFields.value = { ...fields.peek(), ...changes };
    change("dice", { text: written(typedFields.peek()) ?? "" });
  });
}

export function choosePart(index: number): void {
  wantedPart.value = index;
}
