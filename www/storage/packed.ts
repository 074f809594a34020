// Many dice, in columns. A million objects take seconds to pass between threads or to store, and two arrays do not.

import type { PackedDice, StoredDice, StoredDie } from "./records";

/** More dice than this are packed. */
export const MOST_LOOSE_DICE = 1000;

/** Dice that may be too many to exist as objects all at once. */
export interface DiceList {
  length: number;
  at(place: number): StoredDie;
  /** The same as `at(place).round`, without making the die. */
  roundAt(place: number): number | undefined;
}

/** All that is known of a die but its value. The stored format calls these `stories`. */
type Traits = PackedDice["stories"][number];

function traitsOf({ value, faces, ...traits }: StoredDie): Traits {
  return faces.length === 1 && faces[0] === value ? traits : { ...traits, faces };
}

export function pack(dice: StoredDie[]): PackedDice {
  const packed: PackedDice = {
    stories: [],
    storyIndices: new Uint32Array(dice.length),
    values: new Float64Array(dice.length),
  };
  const indices = new Map<string, number>();
  for (const [place, die] of dice.entries()) {
    const traits = traitsOf(die);
    const key = JSON.stringify(traits);
    const index = indices.get(key) ?? packed.stories.push(traits) - 1;
    indices.set(key, index);
    packed.storyIndices[place] = index;
    packed.values[place] = die.value;
  }
  return packed;
}

export const isPacked = (dice: StoredDice): dice is PackedDice => !Array.isArray(dice);

/** A list that is too long to stay loose is packed. */
export const compact = (dice: StoredDice): StoredDice =>
  isPacked(dice) || dice.length <= MOST_LOOSE_DICE ? dice : pack(dice);

/** For work that is done only on a few dice: packed ones give none. */
export const looseDice = (dice: StoredDice): StoredDie[] => (isPacked(dice) ? [] : dice);

export function listOf(dice: StoredDice): DiceList {
  if (!isPacked(dice))
    return { length: dice.length, at: (place) => dice[place], roundAt: (place) => dice[place].round };
  const traitsAt = (place: number) => dice.stories[dice.storyIndices[place]];
  return {
    length: dice.values.length,
    at(place) {
      const { die, fates, label, shown, round, isCard, isHeld, faces } = traitsAt(place);
      const value = dice.values[place];
      return { die, faces: faces ?? [value], value, fates, label, shown, round, isCard, isHeld };
    },
    roundAt: (place) => traitsAt(place).round,
  };
}
