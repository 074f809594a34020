// Rolls that the user makes one line at a time, and their way into the history.

import { batch, computed, signal } from "@preact/signals";
import { inspect, type Part, type Row } from "#page";
import { listOf } from "../../history/packed";
import { newId } from "../../history/records";
import { shelves } from "../../history/shelf";
import { sliceOf } from "../../ui/dice-list";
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
const thrown = signal<{ rolls: Thrown[]; parts: Part[]; luck: (Row | undefined)[] }>({
  rolls: [],
  parts: [],
  luck: [],
});
const failed = signal<{ text: string; failure: Failure }>();

/** The rolls of the last line rolled, what each was a roll of, and how lucky each was, where that is known. */
export const tray = computed(() => thrown.value);
export const rollFailure = computed(() => (failed.value?.text === line.value ? failed.value.failure : undefined));

function announceRolls(title: string, rolls: Thrown[], parts: Part[]): void {
  const values = rolls
    .slice(0, MOST_IN_TRAY)
    .map(({ value }, index) => (parts[index].isTest ? words.dice.test.answer(value === 1) : outcome(value)));
  const all = listOf(rolls[0].dice);
  const dice = rolls.length === 1 && all.length <= MOST_DICE_ANNOUNCED ? sliceOf(all, 0, all.length) : [];
  const descriptions = dice.map((die) => describeDie(die));
  announce(words.dice.rolled(title, values, descriptions));
}

async function findLuck(rolls: Thrown[], parts: Part[]): Promise<void> {
  const questions = rolls.slice(0, MOST_IN_TRAY).map(({ value }, index) => ({ text: parts[index].text, value }));
  const isInTray = () => thrown.peek().rolls === rolls;
  try {
    const luck = await studyThread.call("luck", questions);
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
    thrown.value = { rolls, parts, luck: [] };
    failed.value = undefined;
    void shelves.rolls.put(rolls);
  });
  announceRolls(name ?? text, rolls, parts);
  void findLuck(rolls, parts);
}

export async function rollLine(text: string, name?: string): Promise<void> {
  setLine(text);
  await roller.call("roll", text).then(
    (results) => keep(results, text, name),
    (failure: Failure) => {
      failed.value = { text, failure };
    },
  );
}
