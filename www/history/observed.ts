// What the history has seen of an expression, or of one kind of die.

import type { Counts, Value } from "longrun";
import { inspect } from "#page";
import { addCounts } from "./counts";
import type { Entry } from "./records";

const keys = new Map<string, string>();

function readKey(text: string): string {
  try {
    const [[part]] = inspect(text);
    return part.key;
  } catch {
    // An import can hold any text.
    return text;
  }
}

/** The same for every spelling of the same dice. It is never stored, so the core is free to change it. */
export function keyOf(text: string): string {
  const key = keys.get(text) ?? readKey(text);
  keys.set(text, key);
  return key;
}

export function outcomesOf(entries: Entry[], text: string, since = 0): Counts {
  const key = keyOf(text);
  const sums = new Map<Value, number>();
  for (const entry of entries) {
    if (entry.time >= since && keyOf(entry.text) === key) addCounts(sums, entry.counts ?? [[entry.value, 1]]);
  }
  return [...sums];
}

/** Every face thrown, by kind of die, dropped and rerolled ones too. A bulk run keeps no faces. */
export function facesByDie(entries: Entry[]): Map<string, Map<Value, number>> {
  const kinds = new Map<string, Map<Value, number>>();
  for (const entry of entries) {
    for (const { die, faces } of entry.counts ? [] : entry.dice) {
      const sums = kinds.get(die) ?? new Map();
      kinds.set(die, sums);
      for (const face of faces) sums.set(face, (sums.get(face) ?? 0) + 1);
    }
  }
  return kinds;
}
