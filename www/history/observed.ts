// What the history has seen of an expression, or of one kind of die.

import type { Counts, Value } from "longrun";
import { inspect } from "#page";
import { addCounts } from "./counts";
import type { Entry } from "./records";

const meanings = new Map<string, string>();

/** The same for every spelling of one roll. */
function meaningOf(text: string): string {
  let meaning = meanings.get(text);
  if (meaning === undefined) {
    try {
      meaning = inspect(text)[0][0].reading;
    } catch {
      meaning = text;
    }
    meanings.set(text, meaning);
  }
  return meaning;
}

export function outcomesOf(entries: Entry[], text: string, since = 0): Counts {
  const [sums, meaning] = [new Map<Value, number>(), meaningOf(text)];
  for (const entry of entries) {
    if (entry.time >= since && meaningOf(entry.text) === meaning) addCounts(sums, entry.counts ?? [[entry.value, 1]]);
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
