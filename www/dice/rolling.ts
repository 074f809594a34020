// Rolls that the user makes, and their way into the history.

import { batch, signal } from "@preact/signals";
import type { Counts, Roll } from "longrun";
import { type DiceView, inspect } from "#page";
import { newId } from "../history/records";
import { shelves } from "../history/shelf";
import { change } from "../links/settings";
import { describeDie } from "../ui/die";
import { counted, outcome } from "../ui/format";
import { announce } from "../ui/notices";
import type { Subject } from "../worker/dice-jobs";
import type { Failure } from "../worker/protocol";
import { CANCELLED, Thread } from "../worker/thread";

export type Thrown = Roll & { id: string; time: number; text: string; name?: string };

/** Rolls have a worker to themselves, so that they never wait for odds. */
const roller = new Thread();
const bulkRoller = new Thread();

/** The rolls of the last line rolled. */
export const thrown = signal<Thrown[]>([]);
export const rollFailure = signal<Failure & { line: string }>();
/** The chart as it stands, while a bulk run goes on. */
export const bulk = signal<{ text: string; view?: DiceView }>();

export async function rollLine(line: string, name?: string): Promise<void> {
  change("dice", { text: line });
  try {
    const rolls = await roller.call("roll", line);
    const [parts] = inspect(line);
    // A lone roll is kept as typed, comment and all.
    const textOf = (index: number) => (rolls.length === 1 ? line.trim() : parts[index % parts.length].text);
    const made = rolls.map((roll, index) => ({
      ...roll,
      id: newId(),
      time: Date.now(),
      text: textOf(index),
      ...(name && { name }),
    }));
    batch(() => {
      thrown.value = made;
      rollFailure.value = undefined;
      void shelves.rolls.put(made.map(({ reading, notes, ...entry }) => entry));
    });
    const dice = rolls.length === 1 && rolls[0].dice.length <= 10 ? rolls[0].dice.map((die) => describeDie(die)) : [];
    announce(
      [
        `${name ?? line}: ${rolls
          .slice(0, 20)
          .map((roll) => outcome(roll.value))
          .join(", ")}`,
        ...dice,
      ].join(". "),
    );
  } catch (failure) {
    rollFailure.value = { ...(failure as Failure), line };
  }
}

export async function rollBulk(subject: Subject, times: number, earlier: Counts): Promise<void> {
  if (bulk.peek()) return;
  const { text } = subject;
  bulk.value = { text };
  try {
    const counts = await bulkRoller.call("bulk", { subject, times, earlier }, (view: DiceView) => {
      bulk.value = { text, view };
    });
    void shelves.rolls.put([{ id: newId(), time: Date.now(), text, counts }]);
    announce(`${counted(times, "roll")} of ${text} done.`);
  } catch (failure) {
    if (failure !== CANCELLED) rollFailure.value = { ...(failure as Failure), line: text };
  }
  bulk.value = undefined;
}

export const stopBulk = (): void => bulkRoller.cancel();
