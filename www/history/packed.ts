// Many dice, in columns. A million objects take seconds to pass between threads or to store, and two arrays do not.

import type { DiceList } from "../ui/dice-list";
import type { TableDie } from "../ui/die";
import type { PackedDice, StoredDice } from "./records";

/** More dice than this are packed. */
export const MOST_LOOSE_DICE = 1000;

type Story = PackedDice["stories"][number];

function storyOf({ value, faces, ...story }: TableDie): Story {
  return faces.length === 1 && faces[0] === value ? story : { ...story, faces };
}

export function pack(dice: TableDie[]): PackedDice {
  const packed: PackedDice = {
    stories: [],
    storyIndices: new Uint32Array(dice.length),
    values: new Float64Array(dice.length),
  };
  const indices = new Map<string, number>();
  for (const [place, die] of dice.entries()) {
    const story = storyOf(die);
    const key = JSON.stringify(story);
    const index = indices.get(key) ?? packed.stories.push(story) - 1;
    indices.set(key, index);
    packed.storyIndices[place] = index;
    packed.values[place] = die.value;
  }
  return packed;
}

export const isPacked = (dice: StoredDice): dice is PackedDice => !Array.isArray(dice);

/** For work that is done only on a few dice: packed ones give none. */
export const looseDice = (dice: StoredDice): TableDie[] => (isPacked(dice) ? [] : dice);

export function listOf(dice: StoredDice): DiceList {
  if (!isPacked(dice))
    return { length: dice.length, at: (place) => dice[place], roundAt: (place) => dice[place].round };
  const storyAt = (place: number) => dice.stories[dice.storyIndices[place]];
  return {
    length: dice.values.length,
    at(place) {
      const { die, fates, label, shown, round, isCard, isHeld, faces } = storyAt(place);
      const value = dice.values[place];
      return { die, faces: faces ?? [value], value, fates, label, shown, round, isCard, isHeld };
    },
    roundAt: (place) => storyAt(place).round,
  };
}
