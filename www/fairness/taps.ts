// The dice under test, and the throws that were tapped in for them.

import { computed } from "@preact/signals";
import type { Counts, Value } from "longrun";
import { storedTaps, storeTaps } from "../storage/taps";
import { notify } from "../ui/notices";
import { words } from "../words";
import { Job } from "../worker/job";
import { Thread } from "../worker/thread";

export const dice = computed(() => storedTaps.value.dice);
const diceKey = computed(() => dice.value.toLowerCase().replace(/\s|^\s*1(?=d)/g, ""));
export const taps = computed(() => storedTaps.value.throws.get(diceKey.value) ?? []);

/** This worker holds the outcomes of the dice, for their buttons and for a sheet. */
export const diceThread = new Thread();
export const tappable = new Job("tappable", () => dice.value, diceThread);

export const tappedCounts = computed((): Counts => {
  const counts = new Map<Value, number>();
  for (const value of taps.value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
});

function editTaps(key: string, edit: (taps: Value[]) => Value[]): void {
  const all = storedTaps.peek().throws;
  storeTaps({ throws: new Map(all).set(key, edit(all.get(key) ?? [])) });
}

export const setDice = (dice: string): void => storeTaps({ dice });
export const tap = (value: Value): void => editTaps(diceKey.peek(), (taps) => [...taps, value]);
export const takeBackTap = (): void => editTaps(diceKey.peek(), (taps) => taps.slice(0, -1));

export function clearTaps(): void {
  const [key, before] = [diceKey.peek(), taps.peek()];
  editTaps(key, () => []);
  notify(words.sheets.taps.cleared(before.length), { undo: () => editTaps(key, (since) => [...before, ...since]) });
}
