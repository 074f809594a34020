// The faces that were thrown, by kind of die.

import type { Value } from "longrun";
import { isPacked } from "../storage/packed";
import type { Entry, PackedDice, StoredDie } from "../storage/records";
import { addTallies, countsIn, type Tallies } from "./counts";

type Traits = Omit<StoredDie, "value" | "faces">;

/** The faces of a die as outcomes of that die. Where some of its faces are texts, the numbers among them are shown as texts too. */
function outcomesOf({ die, shown }: Traits, faces: number[]): Value[] {
  if (shown === undefined) return faces;
  const isQuoted = die.includes(`"${shown}"`) || die.includes(`'${shown}'`);
  return [isQuoted || Number.isNaN(Number(shown)) ? shown : Number(shown)];
}

/** Cards are left out, since each depends on those drawn before it. A held die counted when it was thrown. */
function addDie(tallies: Tallies, traits: Traits, faces: number[], times = 1): void {
  if (traits.isCard || traits.isHeld) return;
  const counts = countsIn(tallies, traits.die);
  for (const face of outcomesOf(traits, faces)) counts.set(face, (counts.get(face) ?? 0) + times);
}

/** Packed dice are many, so they are counted once. */
const counted = new WeakMap<PackedDice, Tallies>();

function packedFaces(dice: PackedDice): Tallies {
  const known = counted.get(dice);
  if (known) return known;
  const valuesByTraits = dice.stories.map(() => new Map<number, number>());
  for (let place = 0; place < dice.values.length; place++) {
    const counts = valuesByTraits[dice.storyIndices[place]];
    counts.set(dice.values[place], (counts.get(dice.values[place]) ?? 0) + 1);
  }
  const tallies: Tallies = new Map();
  for (const [index, traits] of dice.stories.entries()) {
    for (const [value, times] of valuesByTraits[index]) addDie(tallies, traits, traits.faces ?? [value], times);
  }
  counted.set(dice, tallies);
  return tallies;
}

/** Adds every face thrown, dropped and rerolled ones too. A bulk run keeps no faces. */
export function addFaces(tallies: Tallies, entries: Entry[]): Tallies {
  for (const entry of entries) {
    if (entry.counts) continue;
    if (!isPacked(entry.dice)) for (const die of entry.dice) addDie(tallies, die, die.faces);
    else addTallies(tallies, packedFaces(entry.dice));
  }
  return tallies;
}
