// Rolls that the user makes one line at a time, and their way into the history.

import { batch, computed, signal } from "@preact/signals";
import type { Roll } from "longrun";
import { inspect, type Row } from "#page";
import { newId } from "../../history/records";
import { shelves } from "../../history/shelf";
import { describeDie } from "../../ui/die";
import { outcome } from "../../ui/format";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import type { Failure } from "../../worker/protocol";
import { CANCELLED, Thread } from "../../worker/thread";
import { line, setLine } from "./line";
import { studyThread } from "./odds";

export const MOST_IN_TRAY = 24;
const MOST_DICE_ANNOUNCED = 10;

export type Thrown = Pick<Roll, "value" | "dice"> & { id: string; time: number; text: string; name?: string };

/** Rolls have a worker to themselves, so that they never wait for odds. */
const roller = new Thread();
const thrown = signal<{ rolls: Thrown[]; luck: (Row | undefined)[] }>({ rolls: [], luck: [] });
const failed = signal<{ text: string; failure: Failure }>();

/** The rolls of the last line rolled, and how lucky each was, where that is known. */
export const tray = computed(() => thrown.value);
export const rollFailure = computed(() => (failed.value?.text === line.value ? failed.value.failure : undefined));

function announceRolls(title: string, rolls: Thrown[]): void {
  const values = rolls.slice(0, MOST_IN_TRAY).map(({ value }) => outcome(value));
  const dice = rolls.length === 1 && rolls[0].dice.length <= MOST_DICE_ANNOUNCED ? rolls[0].dice : [];
  const descriptions = dice.map((die) => describeDie(die));
  announce(words.dice.rolled(title, values, descriptions));
}

async function findLuck(rolls: Thrown[], texts: string[]): Promise<void> {
  const questions = rolls.slice(0, MOST_IN_TRAY).map(({ value }, index) => ({ text: texts[index], value }));
  const isInTray = () => thrown.peek().rolls === rolls;
  try {
    const luck = await studyThread.call("luck", questions);
    if (isInTray()) thrown.value = { rolls, luck };
  } catch (failure) {
    // Cancelling other work on the thread ends this too. After any other failure the tray does without.
    if (failure === CANCELLED && isInTray()) await findLuck(rolls, texts);
  }
}

function keep(results: Roll[], text: string, name?: string): void {
  const [parts] = inspect(text);
  const texts = results.map((_, index) => parts[index % parts.length].text);
  const rolls = results.map(({ value, dice }, index) => ({
    id: newId(),
    time: Date.now(),
    // A lone roll is kept as typed, comment and all.
    text: results.length === 1 ? text.trim() : texts[index],
    ...(name && { name }),
    value,
    dice,
  }));
  batch(() => {
    thrown.value = { rolls, luck: [] };
    failed.value = undefined;
    void shelves.rolls.put(rolls);
  });
  announceRolls(name ?? text, rolls);
  void findLuck(rolls, texts);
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
