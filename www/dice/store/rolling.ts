// Rolls that the user makes one line at a time, and their way into the history.

import { batch, computed, signal } from "@preact/signals";
import { roll as score } from "longrun";
import { inspect, type Part, type Row } from "#page";
import { collections } from "../../storage/collection";
import { looseDice } from "../../storage/packed";
import { heldIn, newId } from "../../storage/records";
import { testedTotal } from "../../totals/totals";
import { describeDie } from "../../ui/die";
import { outcome } from "../../ui/format";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import type { Rolled } from "../../worker/history-jobs";
import type { Failure } from "../../worker/protocol";
import { CANCELLED, Thread } from "../../worker/thread";
import { line, setLine } from "./line";
import { studyThread } from "./odds";

export const MOST_IN_TRAY = 24;
const MOST_DICE_ANNOUNCED = 10;

export type Thrown = Rolled & { id: string; time: number; text: string; name?: string };

/** Rolls have a worker to themselves, so that they never wait for odds. */
const roller = new Thread();
const thrown = signal<{ rolls: Thrown[]; parts: Part[]; luck?: Row }>({ rolls: [], parts: [] });
const failed = signal<{ text: string; failure: Failure }>();

/** The rolls of the last line rolled, what each was a roll of, and how lucky a lone one was, where that is known. */
export const tray = computed(() => thrown.value);
export const rollFailure = computed(() => (failed.value?.text === line.value ? failed.value.failure : undefined));

/** How many passed, if all of several rolls are tests. */
export function passedText(rolls: Thrown[], parts: Part[]): string | undefined {
  if (rolls.length < 2 || !parts.every((part) => part.isTest)) return undefined;
  return words.table.passed(rolls.filter((roll) => roll.value === 1).length, rolls.length);
}

function valueText({ value, dice }: Thrown, { isTest, phrase }: Part): string {
  if (!isTest) return outcome(value);
  const total = testedTotal(phrase, looseDice(dice));
  return total === undefined
    ? words.dice.test.answer(value === 1)
    : words.table.totalAndVerdict(outcome(total), value === 1);
}

function announceRolls(title: string, rolls: Thrown[], parts: Part[]): void {
  const values = rolls.slice(0, MOST_IN_TRAY).map((roll, index) => valueText(roll, parts[index]));
  const passed = passedText(rolls, parts);
  const all = looseDice(rolls[0].dice);
  const dice = rolls.length === 1 && all.length <= MOST_DICE_ANNOUNCED ? all : [];
  const descriptions = dice.map((die) => describeDie(die));
  announce(words.dice.rolled(title, values, passed ? [passed] : descriptions));
}

async function findLuck(rolls: Thrown[], parts: Part[]): Promise<void> {
  const question = { text: parts[0].text, value: rolls[0].value };
  const isInTray = () => thrown.peek().rolls === rolls;
  try {
    const luck = await studyThread.call("luck", question);
    if (isInTray()) thrown.value = { rolls, parts, luck };
  } catch (failure) {
    // Cancelling other work on the thread ends this too. After any other failure the tray does without.
    if (failure === CANCELLED && isInTray()) await findLuck(rolls, parts);
  }
}

function keep(results: Rolled[], text: string, name?: string): void {
  const [different] = inspect(text);
  const parts = results.map((_, index) => different[index % different.length]);
  const rolls = results.map(({ value, dice }, index) => ({
    id: newId(),
    time: Date.now(),
    // A lone roll is kept as typed, comment and all.
    text: results.length === 1 ? text.trim() : parts[index].text,
    ...(name && { name }),
    value,
    dice,
  }));
  batch(() => {
    thrown.value = { rolls, parts };
    failed.value = undefined;
    void collections.rolls.put(rolls);
  });
  announceRolls(name ?? text, rolls, parts);
  // The odds of the text say nothing of a throw with held dice.
  if (rolls.length === 1 && heldIn(rolls[0]) === 0) void findLuck(rolls, parts);
}

async function throwDice(text: string, onThrown: (results: Rolled[]) => void): Promise<void> {
  setLine(text);
  await roller.call("roll", text).then(onThrown, (failure: Failure) => {
    failed.value = { text, failure };
  });
}

export function rollLine(text: string, name?: string): Promise<void> {
  return throwDice(text, (results) => keep(results, text, name));
}

/** Throws a plain pool again, but for the dice at the places `held`. Their new faces are discarded unseen. */
export function rollAround(roll: Thrown, held: number[]): Promise<void> {
  const { text, name } = roll;
  const before = looseDice(roll.dice);
  return throwDice(text, ([fresh]) => {
    const dice = looseDice(fresh.dice).map((die, place) =>
      held.includes(place) ? { ...before[place], isHeld: true } : die,
    );
    const { value } = score(text, { draws: dice.map((die) => die.value) });
    keep([{ value, dice }], text, name);
  });
}
