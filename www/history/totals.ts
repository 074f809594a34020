// Whether a roll was a test, and of what total. Older records do not say, so the core replays them.

import { signal } from "@preact/signals";
import type { Entry, SingleRoll } from "../storage/records";
import { Thread } from "../worker/thread";

const BATCH = 1000;

type Totals = Pick<SingleRoll, "isTest" | "tested">;

const recalled = signal(new Map<string, Totals>());
let lastRecall = Promise.resolve();

const mayBeUnmarkedTest = (entry: Entry): entry is SingleRoll =>
  !entry.counts && entry.breakdown === undefined && (entry.value === 0 || entry.value === 1);

/** Nothing, for an older record that `recallTotals` has not reached. */
export const totalsOf = (roll: SingleRoll): Totals | undefined =>
  mayBeUnmarkedTest(roll) ? recalled.value.get(roll.id) : roll;

async function recall(entries: Entry[]): Promise<void> {
  const unknown = entries.filter(mayBeUnmarkedTest).filter(({ id }) => !recalled.peek().has(id));
  if (unknown.length === 0) return;
  const known = new Map(recalled.peek());
  const thread = new Thread();
  for (let first = 0; first < unknown.length; first += BATCH) {
    const some = unknown.slice(first, first + BATCH);
    // Without a worker they show the bare value that was stored.
    const totals = await thread.call("recall", some).catch((): Totals[] => []);
    for (const [place, { id }] of some.entries()) known.set(id, totals[place] ?? {});
  }
  thread.cancel();
  recalled.value = known;
}

export function recallTotals(entries: Entry[]): Promise<void> {
  lastRecall = lastRecall.then(() => recall(entries));
  return lastRecall;
}
