// The dice under test, and the throws of real dice that were tapped in. Each dice text has its own throws.

import { computed, signal } from "@preact/signals";
import type { Value } from "longrun";
import * as v from "valibot";
import { TAPS, type Taps } from "./records";

const KEY = "longrun-taps";
const STORED = v.object({ format: v.literal(1), dice: v.string(), throws: TAPS });

interface Tapped {
  dice: string;
  throws: Map<string, Value[]>;
}

function load(): Tapped {
  try {
    const { dice, throws } = v.parse(STORED, JSON.parse(localStorage.getItem(KEY) ?? ""));
    return { dice, throws: new Map(throws) };
  } catch {
    return { dice: "d6", throws: new Map() };
  }
}

const tapped = signal(load());
const wasRefused = signal(false);

export const storedTaps = computed(() => tapped.value);
export const areTapsUnstored = computed(() => wasRefused.value);

// Follows other tabs, so that this one never writes over their throws.
addEventListener("storage", ({ key }) => {
  if (key === KEY && !wasRefused.peek()) tapped.value = { ...tapped.peek(), throws: load().throws };
});

export function storeTaps(changes: Partial<Tapped>): void {
  const { dice, throws } = { ...tapped.peek(), ...changes };
  tapped.value = { dice, throws };
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: 1, dice, throws: [...throws] }));
    wasRefused.value = false;
  } catch {
    wasRefused.value = true;
  }
}

export const allTaps = (): Taps => [...tapped.value.throws].filter(([, results]) => results.length > 0);

const spelt = (results: Value[]) => `,${results.map((result) => `${JSON.stringify(result)},`).join("")}`;

/** Throws have no ids. A list that is here already adds nothing, and one that carries on from this one replaces it. */
function merged(here: Value[], imported: Value[]): Value[] {
  if (spelt(here).includes(spelt(imported))) return here;
  return spelt(imported).startsWith(spelt(here)) ? imported : [...here, ...imported];
}

/** Adds the throws of an export, and counts the lists that held something new. */
export function addTaps(taps: Taps): number {
  const throws = new Map(tapped.peek().throws);
  let added = 0;
  for (const [dice, imported] of taps) {
    const here = throws.get(dice) ?? [];
    throws.set(dice, merged(here, imported));
    if (throws.get(dice) !== here) added++;
  }
  if (added > 0) storeTaps({ throws });
  return added;
}
