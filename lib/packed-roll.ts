// Builds a roll from the columns of `src/wasm/packed_roll.rs`.

import type { Die, PackedRoll, Roll, Story } from "./core.js";

function dieOf(story: Story, value: number): Die {
  const { faces, fates, label, shown, round, isCard } = story;
  // Each die has lists of its own, which its caller may change.
  const die: Die = { die: story.die, faces: faces ? faces.slice() : [value], value, fates: fates ? fates.slice() : [] };
  if (label !== undefined) die.label = label;
  if (shown !== undefined) die.shown = shown;
  if (round !== undefined) die.round = round;
  if (isCard) die.isCard = true;
  return die;
}

/** The engine stores a small whole number in place, but boxes one that it knows only as a float. */
const unboxed = (value: number): number => ((value | 0) === value ? value | 0 : value);

export function unpack({ roll, stories, pairs }: PackedRoll): Roll {
  roll.dice = new Array(pairs.length / 2);
  for (let index = 0; index < roll.dice.length; index++) {
    roll.dice[index] = dieOf(stories[pairs[2 * index]], unboxed(pairs[2 * index + 1]));
  }
  return roll;
}
