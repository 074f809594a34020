// Holding some dice of the last roll, and throwing the rest again.

import { batch, computed, effect, signal } from "@preact/signals";
import { looseDice } from "../../storage/packed";
import { arm, armed } from "./arming";
import { isBlank, line, setLine } from "./line";
import { lineName, rollAround, rollLine, tray } from "./rolling";

const MOST_DICE = 60;

/** What the user has chosen since the roll with this id. */
const chosen = signal<{ id: string; places: number[] }>();

/** The last roll, if it is of one plain pool. */
export const holdable = computed(() => {
  const [roll, ...others] = tray.value.rolls;
  if (!roll?.isPlain || others.length > 0) return undefined;
  const dice = looseDice(roll.record.dice);
  return dice.length > 1 && dice.length <= MOST_DICE ? { ...roll.record, dice } : undefined;
});

/** The places of the held dice. They stay held from throw to throw. */
export const held = computed(() => {
  const roll = holdable.value;
  if (!roll) return [];
  if (chosen.value?.id === roll.id) return chosen.value.places;
  return roll.dice.flatMap((die, place) => (die.isHeld ? [place] : []));
});

// Another line lets go of them for good, and so does arming a new roll.
effect(() => {
  const roll = holdable.value;
  const isLeft = roll?.text !== line.value.trim() || armed.value.length > 0;
  if (roll && isLeft && held.value.length > 0) chosen.value = { id: roll.id, places: [] };
});

/** With every die held there is nothing left to throw, and the next roll is a new one. */
export const isHolding = computed(() => held.value.length > 0 && held.value.length !== holdable.value?.dice.length);

function hold(places: number[]): void {
  const roll = holdable.peek();
  if (!roll) return;
  batch(() => {
    setLine(roll.text);
    arm([]);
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
  else if (!isBlank.peek()) void rollLine(line.peek(), lineName.peek());
}
