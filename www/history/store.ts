// What the history's panel shows, and the changes that it makes.

import { computed, signal } from "@preact/signals";
import { addAll, collections } from "../storage/collection";
import type { Progress } from "../storage/database";
import type { Entry } from "../storage/records";
import { download } from "../ui/download";
import { announce, notify } from "../ui/notices";
import { words } from "../words";
import { outcome, readNumber } from "../words/format";
import { asFailure, type Failure } from "../worker/protocol";
import { totalOf } from "./counts";
import { entryCount, followKeys, olderHours, openHistory } from "./observed";
import { type Heading, leadUpTo, sittingsOf } from "./sittings";
import { recallTotals, totalsOf } from "./totals";

/** Fewer entries than this are written too quickly for progress to be read. */
const FEWEST_WITH_PROGRESS = 100;

type TaskName = "importing" | "deleting" | "restoring";
export type Row = Entry | Heading;

const { rolls } = collections;
const typedFilter = signal("");
const runningTask = signal<{ name: TaskName; share?: number }>();
const failedImport = signal<Failure>();
/** What Clear took. A notice would be gone too soon for a whole history, so this lasts as long as the page. */
const cleared = signal<Entry[]>([]);

export const filter = computed(() => typedFilter.value);
/** A long write that is under way. */
export const task = computed(() => runningTask.value);
export const importFailure = computed(() => failedImport.value);
export const clearedCount = computed(() => cleared.value.length);

/** Keeps the history read, until the function that it returns is called. */
export function followHistory(): () => void {
  void openHistory();
  const stopKeying = followKeys();
  const stopRecalling = rolls.records.subscribe(recallTotals);
  return () => {
    stopKeying();
    stopRecalling();
  };
}

/** Folds case, and the minus sign and the narrow spaces of formatted numbers, into what a keyboard types. */
const folded = (text: string) => text.normalize("NFKC").toLowerCase().replaceAll("−", "-");

function matches(entry: Entry, wanted: string, number?: number): boolean {
  if (folded(entry.text).includes(wanted) || folded(entry.name ?? "").includes(wanted)) return true;
  const total = entry.counts ? totalOf(entry.counts) : (totalsOf(entry)?.tested ?? entry.value);
  if (number !== undefined && Number.isInteger(total)) return total === number;
  return total === number || folded(String(total)) === wanted || folded(outcome(total)) === wanted;
}

const wanted = computed(() => folded(typedFilter.value).trim());
export const isFiltered = computed(() => wanted.value !== "");

const listed = computed(() => {
  const number = readNumber(wanted.value);
  return isFiltered.value
    ? rolls.records.value.filter((entry) => matches(entry, wanted.value, number))
    : rolls.records.value;
});

/** How many entries the filter lets through, once that is known. */
export const listedCount = computed(() => {
  if (!isFiltered.value) return entryCount.value;
  return rolls.isLoaded.value ? listed.value.length : undefined;
});

const sittings = computed(() => sittingsOf(rolls.records.value));

/** The oldest sitting in memory may have begun among the rolls that are only tallied. */
function headingOf(sitting: Entry[]): Heading {
  if (sitting !== sittings.value.at(-1)) return { sitting, isKnown: true };
  const hours = olderHours.value;
  return { sitting, isKnown: !!hours, lead: hours && leadUpTo(sitting[sitting.length - 1].time, hours) };
}

export const rows = computed((): Row[] => {
  const passing = isFiltered.value ? new Set(listed.value) : undefined;
  return sittings.value.flatMap((sitting) => {
    const entries = passing ? sitting.filter((entry) => passing.has(entry)) : sitting;
    return entries.length > 0 ? [headingOf(sitting), ...entries] : [];
  });
});

export function setFilter(text: string): void {
  typedFilter.value = text;
  void rolls.load();
}

async function asTask<T>(name: TaskName, work: (progress: Progress) => Promise<T>): Promise<T> {
  runningTask.value = { name };
  try {
    return await work((share) => {
      runningTask.value = { name, share };
    });
  } finally {
    runningTask.value = undefined;
  }
}

function writing<T>(name: TaskName, count: number, work: (progress?: Progress) => Promise<T>): Promise<T> {
  return count < FEWEST_WITH_PROGRESS ? work() : asTask(name, work);
}

/** Only adds, so it cannot discard later work. */
async function restore(entries: Entry[]): Promise<void> {
  const { refusal } = await writing("restoring", entries.length, (progress) => addAll({ rolls: entries }, progress));
  // Memory holds the only copy, so they must come back even if they cannot be stored.
  if (refusal) await rolls.put(entries);
}

export async function deleteEntry(entry: Entry): Promise<void> {
  if (await rolls.remove([entry])) notify(words.history.deleted(1), { undo: () => restore([entry]) });
  else notify(words.history.notDeleted);
}

/** Deletes what the filter lets through, which without a filter is everything. */
export async function clearListed(): Promise<void> {
  if (runningTask.peek()) return;
  const [askedAt, filterThen] = [new Set(rolls.records.peek()), typedFilter.peek()];
  const newest = rolls.records.peek().at(0)?.time ?? 0;
  await writing("deleting", entryCount.peek() ?? FEWEST_WITH_PROGRESS, async (progress) => {
    await rolls.load();
    if (isFiltered.peek()) await recallTotals(rolls.records.peek());
    if (typedFilter.peek() !== filterThen) return;
    // A roll made while the older ones were being read is not among those meant.
    const entries = listed.peek().filter((entry) => askedAt.has(entry) || entry.time < newest);
    if (!(await rolls.remove(entries, progress))) return notify(words.history.notDeleted);
    cleared.value = cleared.peek().concat(entries);
    announce(words.history.deleted(entries.length));
  });
}

export async function restoreCleared(): Promise<void> {
  const entries = cleared.peek();
  cleared.value = [];
  await restore(entries);
}

export async function importFile(file: File): Promise<void> {
  const say = words.history.backup;
  failedImport.value = undefined;
  try {
    const { importJson } = await import("./backup");
    const { added, known } = await asTask("importing", (progress) => importJson(file, progress));
    notify(known > 0 ? `${say.imported(added)} ${say.known(known)}` : say.imported(added));
  } catch (error) {
    failedImport.value = { message: say.notImported(file.name, asFailure(error).message) };
  }
}

export async function exportFile(extension: "json" | "csv"): Promise<void> {
  try {
    const { exportCsv, exportJson } = await import("./backup");
    const file = await (extension === "json" ? exportJson() : exportCsv());
    download(`${words.history.backup.fileName}.${extension}`, file);
  } catch (error) {
    console.error(error);
    notify(words.history.backup.notExported);
  }
}
