// Builds a roll from the columns of `src/wasm/packed_roll.rs`.

import type { Die, DieDetails, PackedDice, PackedRoll, Roll } from "./core.js";

function dieOf(details: DieDetails, value: number): Die {
  const { faces, fates, label, shown, round, isCard } = details;
  // Each die has lists of its own, which its caller may change.
  const die: Die = { die: details.die, faces: faces ? faces.slice() : [value], value, fates: fates.slice() };
  if (label !== undefined) die.label = label;
  if (shown !== undefined) die.shown = shown;
  if (round !== undefined) die.round = round;
  if (isCard) die.isCard = true;
  return die;
}

/** The engine stores a small whole number in place, but boxes one that it knows only as a float. */
const unboxed = (value: number): number => ((value | 0) === value ? value | 0 : value);

export function unpackDice({ stories, storyIndices, values }: PackedDice): Die[] {
  const dice = new Array(values.length);
  for (let place = 0; place < dice.length; place++) {
    dice[place] = dieOf(stories[storyIndices[place]], unboxed(values[place]));
  }
  return dice;
}

export function unpack({ roll, dice }: PackedRoll): Roll {
  roll.dice = unpackDice(dice);
  return roll;
}
