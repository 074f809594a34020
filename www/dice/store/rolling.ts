// Rolls that the user makes one line at a time, and their way into the history.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Row } from "#page";
import { titleOf } from "../../history/result";
import { collections } from "../../storage/collection";
import { listOf, looseDice } from "../../storage/packed";
import { type Boost, heldIn, newId, type SingleRoll } from "../../storage/records";
import { spokenDie } from "../../ui/die";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import { outcome } from "../../words/format";
import type { Rolled } from "../../worker/history-jobs";
import type { Failure } from "../../worker/protocol";
import { Thread } from "../../worker/thread";
import { arm, armed } from "./arming";
import { line, setLine } from "./line";
import { exact } from "./odds";

export const MOST_IN_TRAY = 24;
const MOST_DICE_ANNOUNCED = 10;
const MOST_DICE_FOR_A_KEPT_WORKER = 100_000;

export type Thrown = Rolled & { record: SingleRoll };

/** Rolls have a worker to themselves, so that they never wait for odds. */
const roller = new Thread();
let rollsUnderWay = 0;
const thrown = signal<{ rolls: Thrown[]; luck?: Row }>({ rolls: [] });
const failed = signal<{ text: string; boosts: Boost[]; failure: Failure }>();
const named = signal<{ text: string; name: string }>();

/** The rolls of the last line rolled, and how lucky a lone one was, where that is known. */
export const tray = computed(() => thrown.value);

export const rollFailure = computed(() => {
  const attempt = failed.value;
  return attempt?.text === line.value && attempt.boosts === armed.value ? attempt.failure : undefined;
});

/** The name under which the line was last rolled. It keeps that until it is changed. */
export const lineName = computed(() => named.value?.name);

effect(() => {
  if (named.value && named.value.text !== line.value) named.value = undefined;
});

/** How many passed, if all of several rolls are tests. */
export function passedText(rolls: SingleRoll[]): string | undefined {
  if (rolls.length < 2 || !rolls.every((roll) => roll.isTest)) return undefined;
  return words.table.passed(rolls.filter((roll) => roll.value === 1).length, rolls.length);
}

function valueText({ value, isTest, tested }: SingleRoll): string {
  if (!isTest) return outcome(value);
  if (tested === undefined) return words.dice.test.answer(value === 1);
  return words.table.totalAndVerdict(outcome(tested), value === 1);
}

function announceRolls(title: string, rolls: SingleRoll[]): void {
  const values = rolls.slice(0, MOST_IN_TRAY).map(valueText);
  const passed = passedText(rolls);
  const dice = rolls.flatMap((roll) => looseDice(roll.dice));
  const descriptions = dice.length <= MOST_DICE_ANNOUNCED ? dice.map(spokenDie) : [];
  announce(words.dice.rolled(title, values, passed ? [passed] : descriptions));
}

async function findLuck(rolls: Thrown[]): Promise<void> {
  const { text, value } = rolls[0].record;
  // After a failure the tray does without.
  const luck = await exact.thread.call("luck", { text, value }).catch(() => undefined);
  if (thrown.peek().rolls === rolls) thrown.value = { rolls, luck };
}

function keep(results: Rolled[], text: string, name?: string): void {
  const stamp = () => ({ id: newId(), time: Date.now(), ...(name && { name }) });
  const rolls = results.map((rolled) => ({ ...rolled, record: { ...stamp(), ...rolled.record } }));
  const records = rolls.map(({ record }) => record);
  batch(() => {
    thrown.value = { rolls };
    failed.value = undefined;
    void collections.rolls.put(records);
  });
  announceRolls(titleOf({ name: name ?? text, armed: boostsOf(records) }), records);
  // The odds of the text say nothing of a throw with held dice.
  if (records.length === 1 && heldIn(records[0]) === 0) void findLuck(rolls);
}

export const boostsOf = (rolls: SingleRoll[]): Boost[] => [...new Set(rolls.flatMap((roll) => roll.armed ?? []))];

async function throwDice(line: string, boosts: Boost[]): Promise<Rolled[]> {
  rollsUnderWay++;
  const results = await roller.call("roll", { line, boosts }).finally(() => rollsUnderWay--);
  const dice = results.reduce((sum, { record }) => sum + listOf(record.dice).length, 0);
  // WebAssembly gives its memory back only when its worker ends.
  if (dice > MOST_DICE_FOR_A_KEPT_WORKER && rollsUnderWay === 0) roller.cancel();
  return results;
}

/** Rolls the text as it is given, without waiting for its reading, and with whatever is armed. */
export async function rollLine(text: string, name?: string): Promise<void> {
  const boosts = armed.peek();
  batch(() => {
    setLine(text);
    named.value = name === undefined ? undefined : { text, name };
    // At once, so that a second tap does not have them too.
    arm([]);
  });
  try {
    keep(await throwDice(text, boosts), text, name);
  } catch (failure) {
    batch(() => {
      arm(boosts);
      failed.value = { text, boosts, failure: failure as Failure };
    });
  }
}

export function rollWithout(boost: Boost): void {
  arm(armed.peek().filter((other) => other !== boost));
  void rollLine(line.peek(), lineName.peek());
}

/** Rolls a text that is not the line, and leaves the line for the next Roll. */
export async function rollAside(text: string, boosts: Boost[], name?: string): Promise<void> {
  arm(armed.peek().filter((boost) => !boosts.includes(boost)));
  try {
    keep(await throwDice(text, boosts), text, name);
  } catch (failure) {
    failed.value = { text: line.peek(), boosts: armed.peek(), failure: failure as Failure };
  }
}

/** Throws a plain pool again, but for the dice at the places `held`. */
export async function rollAround({ text, name, dice }: SingleRoll, held: number[]): Promise<void> {
  try {
    keep(await roller.call("rollAround", { text, before: looseDice(dice), held }), text, name);
  } catch (failure) {
    failed.value = { text: line.peek(), boosts: armed.peek(), failure: failure as Failure };
  }
}
