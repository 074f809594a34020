// What the history has seen of an expression, or of one kind of die.

import { computed } from "@preact/signals";
import type { Counts, Die, Value } from "longrun";
import { collections } from "../storage/collection";
import { isPacked, listOf } from "../storage/packed";
import { type Entry, heldIn, type PackedDice, type StoredDice } from "../storage/records";
import { partsOf } from "../ui/lines";
import { addCounts } from "./counts";

const keys = new Map<string, string>();

/** An import can hold any text, and one that cannot be read is its own key. */
const readKey = (text: string): string => partsOf(text).at(0)?.key ?? text;

/** The same for every spelling of the same dice. It is never stored, so the core is free to change it. */
export function keyOf(text: string): string {
  const key = keys.get(text) ?? readKey(text);
  keys.set(text, key);
  return key;
}

/** A throw with held dice is left out, since it does not follow the odds of its text. */
export function outcomesOf(entries: Entry[], text: string, since = 0): Counts {
  const key = keyOf(text);
  const sums = new Map<Value, number>();
  for (const entry of entries) {
    const isOfText = entry.time >= since && keyOf(entry.text) === key;
    if (isOfText && heldIn(entry) === 0) addCounts(sums, entry.counts ?? [[entry.value, 1]]);
  }
  return [...sums];
}

/** The faces of a die as outcomes of that die. Where some of its faces are texts, the numbers among them are shown as texts too. */
function facesOf({ die, faces, shown }: Die): Value[] {
  if (shown === undefined) return faces;
  const isQuoted = die.includes(`"${shown}"`) || die.includes(`'${shown}'`);
  return [isQuoted || Number.isNaN(Number(shown)) ? shown : Number(shown)];
}

type FacesByDie = Map<string, Map<Value, number>>;

function sumsOf(kinds: FacesByDie, die: string): Map<Value, number> {
  const sums = kinds.get(die) ?? new Map();
  kinds.set(die, sums);
  return sums;
}

function addFaces(kinds: FacesByDie, stored: StoredDice): void {
  const dice = listOf(stored);
  for (let place = 0; place < dice.length; place++) {
    const die = dice.at(place);
    if (die.isCard || die.isHeld) continue;
    const sums = sumsOf(kinds, die.die);
    for (const face of facesOf(die)) sums.set(face, (sums.get(face) ?? 0) + 1);
  }
}

/** Packed dice are many, so they are counted once. */
const counted = new WeakMap<PackedDice, FacesByDie>();

function addPackedFaces(kinds: FacesByDie, dice: PackedDice): void {
  const own: FacesByDie = counted.get(dice) ?? new Map();
  if (!counted.has(dice)) addFaces(own, dice);
  counted.set(dice, own);
  for (const [die, faces] of own) addCounts(sumsOf(kinds, die), [...faces]);
}

/**
 * Every face thrown, by kind of die, dropped and rerolled ones too. A bulk run keeps no faces.
 * Cards are left out, since each depends on those drawn before it. A held die counted when it was thrown.
 */
export function facesByDie(entries: Entry[]): FacesByDie {
  const kinds: FacesByDie = new Map();
  for (const entry of entries) {
    if (entry.counts) continue;
    if (isPacked(entry.dice)) addPackedFaces(kinds, entry.dice);
    else addFaces(kinds, entry.dice);
  }
  return kinds;
}

/** Every face in the whole history, by kind of die. */
export const facesSeen = computed(() => facesByDie(collections.rolls.records.value));
