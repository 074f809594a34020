// The dice under test and the throws that were tapped in, kept in this browser. Each dice text has its own throws.

import { computed, signal } from "@preact/signals";
import type { Counts, Value } from "longrun";
import * as v from "valibot";
import { notify } from "../../ui/notices";
import { words } from "../../words";

const KEY = "longrun-taps";
const STORED = v.object({
  format: v.literal(1),
  dice: v.string(),
  throws: v.array(v.tuple([v.string(), v.array(v.union([v.number(), v.string()]))])),
});
type Stored = v.InferOutput<typeof STORED>;

function load(): Stored | undefined {
  try {
    return v.parse(STORED, JSON.parse(localStorage.getItem(KEY) ?? ""));
  } catch {
    return undefined;
  }
}

const first = load();
const typedDice = signal(first?.dice ?? "d6");
const throwsByDice = signal(new Map(first?.throws));
const wasRefused = signal(false);

// Follows other tabs, so that this one never writes over their throws.
addEventListener("storage", ({ key }) => {
  if (key === KEY && !wasRefused.peek()) throwsByDice.value = new Map(load()?.throws);
});

function save(): void {
  const stored: Stored = { format: 1, dice: typedDice.peek(), throws: [...throwsByDice.peek()] };
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
    wasRefused.value = false;
  } catch {
    wasRefused.value = true;
  }
}

export const dice = computed(() => typedDice.value);
const diceKey = computed(() => dice.value.toLowerCase().replace(/\s|^\s*1(?=d)/g, ""));
export const taps = computed(() => throwsByDice.value.get(diceKey.value) ?? []);
export const isUnstored = computed(() => wasRefused.value && taps.value.length > 0);

export const tappedCounts = computed((): Counts => {
  const counts = new Map<Value, number>();
  for (const value of taps.value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
});

function editTaps(key: string, edit: (taps: Value[]) => Value[]): void {
  const all = throwsByDice.peek();
  throwsByDice.value = new Map(all).set(key, edit(all.get(key) ?? []));
  save();
}

export function setDice(text: string): void {
  typedDice.value = text;
  save();
}

export const tap = (value: Value): void => editTaps(diceKey.peek(), (taps) => [...taps, value]);
export const takeBackTap = (): void => editTaps(diceKey.peek(), (taps) => taps.slice(0, -1));

export function clearTaps(): void {
  const [key, before] = [diceKey.peek(), taps.peek()];
  editTaps(key, () => []);
  notify(words.sheets.taps.cleared(before.length), { undo: () => editTaps(key, (since) => [...before, ...since]) });
}
