// Holding some dice of the last roll, and throwing the rest again.

import { batch, computed, signal } from "@preact/signals";
import { looseDice } from "../../storage/packed";
import { poolOf } from "../table/pool";
import { isBlank, line, setLine } from "./line";
import { rollAround, rollLine, tray } from "./rolling";

const MOST_DICE = 60;

/** What the user has chosen since the roll with this id. */
const chosen = signal<{ id: string; places: number[] }>();

/** The last roll, if it is of one plain pool. */
export const holdable = computed(() => {
  const { rolls, parts } = tray.value;
  if (rolls.length !== 1) return undefined;
  const dice = looseDice(rolls[0].dice);
  const pool = poolOf(parts[0]);
  const isPlain = pool !== undefined && !pool.edge;
  return isPlain && dice.length > 1 && dice.length <= MOST_DICE ? { ...rolls[0], dice } : undefined;
});

/** The places of the held dice. They stay held from throw to throw, and only while the line is theirs. */
export const held = computed(() => {
  const roll = holdable.value;
  if (roll?.text !== line.value.trim()) return [];
  if (chosen.value?.id === roll.id) return chosen.value.places;
  return roll.dice.flatMap((die, place) => (die.isHeld ? [place] : []));
});

/** With every die held there is nothing left to throw, and the next roll is a new one. */
export const isHolding = computed(() => held.value.length > 0 && held.value.length !== holdable.value?.dice.length);

function hold(places: number[]): void {
  const roll = holdable.peek();
  if (!roll) return;
  batch(() => {
    setLine(roll.text);
    chosen.value = { id: roll.id, places };
  });
}

export function toggleHold(place: number): void {
  const places = held.peek();
  hold(places.includes(place) ? places.filter((other) => other !== place) : [...places, place]);
}

export const releaseAll = (): void => hold([]);

/** What Roll does. */
export function rollUnheld(): void {
  const roll = holdable.peek();
  if (roll && isHolding.peek()) void rollAround(roll, held.peek());
  else if (!isBlank.peek()) void rollLine(line.peek());
}
