// What the whole history has seen. Only its newest rolls are held in memory, and of the older ones just a tally.

import { computed, effect, signal } from "@preact/signals";
import type { Counts, Value } from "longrun";
import { collections } from "../storage/collection";
import { readNewestRolls } from "../storage/database";
import { type Entry, heldIn } from "../storage/records";
import { Job } from "../worker/job";
import { Thread } from "../worker/thread";
import { addCounts, addTallies, countsIn, type Tallies } from "./counts";
import { addFaces } from "./faces";
import { addByHour, type Stretch } from "./sittings";

const NEWEST_ROLLS = 300;
/** The older rolls wait this long, so that they do not hold up the first roll. */
const TALLY_DELAY_MILLISECONDS = 1000;

interface Tally {
  entries: number;
  outcomes: Tallies;
  hours: Map<number, Stretch>;
}

const { rolls } = collections;
const emptyTally = (): Tally => ({ entries: 0, outcomes: new Map(), hours: new Map() });

const scanned = signal<Tally>();
/** The rolls that are not in memory, once they have been counted. */
const older = computed(() => (rolls.isLoaded.value ? emptyTally() : scanned.value));

/** Before version 3 of the database, a comment took the lines after it too. */
const wasReadOtherwise = (entry: Entry) => !entry.counts && !entry.breakdown && /#.*[\n\r\u2028]/.test(entry.text);

/** A throw that does not follow the odds of its text, as one with held dice does not, is left out. */
function addOutcomes(tallies: Tallies, entries: Entry[]): Tallies {
  for (const entry of entries) {
    if (heldIn(entry) > 0 || wasReadOtherwise(entry)) continue;
    addCounts(countsIn(tallies, entry.text), entry.counts ?? [[entry.value, 1]]);
  }
  return tallies;
}

async function tallyOlder(): Promise<void> {
  const changes = rolls.unseenChanges.peek();
  const tally = emptyTally();
  await rolls.scan((entries) => {
    tally.entries += entries.length;
    addOutcomes(tally.outcomes, entries);
    addByHour(tally.hours, entries);
  });
  if (changes === rolls.unseenChanges.peek()) scanned.value = tally;
}

function keepOlderTallied(): void {
  effect(() => {
    void rolls.unseenChanges.value;
    scanned.value = undefined;
    if (rolls.isLoaded.value) return;
    const timer = setTimeout(tallyOlder, TALLY_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}

let isOpen = false;

/** Reads the newest rolls. `collections.rolls.load()` brings the rest, for whatever needs them one by one. */
export async function openHistory(): Promise<void> {
  if (isOpen) return;
  isOpen = true;
  // If this fails, reading them all will say why.
  const newest = await readNewestRolls(NEWEST_ROLLS).catch(() => undefined);
  if (!newest) return rolls.load();
  rolls.include(newest);
  keepOlderTallied();
}

export const olderHours = computed(() => older.value?.hours);
export const entryCount = computed(() => older.value && older.value.entries + rolls.records.value.length);

/** Every face in the whole history, by kind of die. */
export const facesSeen = computed((): Tallies => {
  const seen: Tallies = new Map();
  if (!older.value) return seen;
  for (const { faces } of older.value.hours.values()) addTallies(seen, faces);
  return addFaces(seen, rolls.records.value);
});

/** For the quick questions about texts, which must not wait behind odds or rolls. */
export const readingThread = new Thread();

const recentOutcomes = computed(() => addOutcomes(new Map(), rolls.records.value));
/** A key is the same for every spelling of the same dice. It is never stored, so the core is free to change it. */
const keys = signal(new Map<string, string | undefined>());

const keying = new Job(
  "keysOf",
  () => {
    const texts = [...recentOutcomes.value.keys(), ...(older.value?.outcomes.keys() ?? [])];
    const unknown = texts.filter((text) => !keys.value.has(text));
    return unknown.length > 0 ? unknown : undefined;
  },
  readingThread,
);

/** Keeps the key of every text in the history known, until the function that it returns is called. */
export function followKeys(): () => void {
  const stopAsking = keying.follow();
  const stopKeeping = keying.answer.subscribe((answer) => {
    if (!answer) return;
    const pairs = answer.question.map((text, place) => [text, answer.output[place]] as const);
    if (pairs.some(([text]) => !keys.peek().has(text))) keys.value = new Map([...keys.peek(), ...pairs]);
  });
  return () => {
    stopAsking();
    stopKeeping();
  };
}

/** The results of the dice with this key: all of them, or those `since` a time at which the page was open. */
export function outcomesOf({ text, key }: { text: string; key: string }, since?: number): Counts {
  if (!older.value) return [];
  const recent = since === undefined ? undefined : rolls.records.value.filter(({ time }) => time >= since);
  const sources = recent ? [addOutcomes(new Map(), recent)] : [older.value.outcomes, recentOutcomes.value];
  const sums = new Map<Value, number>();
  for (const [rolled, counts] of sources.flatMap((tallies) => [...tallies])) {
    if (rolled === text || keys.value.get(rolled) === key) addCounts(sums, counts);
  }
  return [...sums];
}
