// What the history's panel shows, and the changes that it makes.

import { computed, signal } from "@preact/signals";
import { addAll, collections } from "../storage/collection";
import type { Progress } from "../storage/database";
import type { Entry } from "../storage/records";
import { outcome, readNumber } from "../ui/format";
import { notify } from "../ui/notices";
import { words } from "../words";
import { asFailure, type Failure } from "../worker/protocol";
import { importJson } from "./backup";
import { totalOf } from "./counts";

/** Fewer entries than this are written too quickly for progress to be read. */
const FEWEST_WITH_PROGRESS = 100;

type TaskName = "importing" | "deleting" | "restoring";

const typedFilter = signal("");
const runningTask = signal<{ name: TaskName; share?: number }>();
const failedImport = signal<Failure>();

export const filter = computed(() => typedFilter.value);
/** A long write that is under way. */
export const task = computed(() => runningTask.value);
export const importFailure = computed(() => failedImport.value);

/** Folds case, and the minus sign and the narrow spaces of formatted numbers, into what a keyboard types. */
const folded = (text: string) => text.normalize("NFKC").toLowerCase().replaceAll("−", "-");

function matches(entry: Entry, wanted: string, number?: number): boolean {
  if (folded(entry.text).includes(wanted) || folded(entry.name ?? "").includes(wanted)) return true;
  const total = entry.counts ? totalOf(entry.counts) : entry.value;
  return total === number || folded(String(total)) === wanted || folded(outcome(total)) === wanted;
}

export const listed = computed(() => {
  const wanted = folded(typedFilter.value).trim();
  const entries = collections.rolls.records.value;
  const number = readNumber(wanted);
  return wanted ? entries.filter((entry) => matches(entry, wanted, number)) : entries;
});

export function setFilter(text: string): void {
  typedFilter.value = text;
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

function writing<T>(name: TaskName, entries: Entry[], work: (progress?: Progress) => Promise<T>): Promise<T> {
  return entries.length < FEWEST_WITH_PROGRESS ? work() : asTask(name, work);
}

async function restore(entries: Entry[]): Promise<void> {
  const { refusal } = await writing("restoring", entries, (progress) => addAll({ rolls: entries }, progress));
  // Memory holds the only copy, so they must come back even if they cannot be stored.
  if (refusal) await collections.rolls.put(entries);
}

export async function deleteEntries(entries: Entry[]): Promise<void> {
  const isDeleted = await writing("deleting", entries, (progress) => collections.rolls.remove(entries, progress));
  if (isDeleted) notify(words.history.deleted(entries.length), { undo: () => restore(entries) });
  else notify(words.history.notDeleted);
}

export async function importFile(file: File): Promise<void> {
  const say = words.history.backup;
  failedImport.value = undefined;
  try {
    const { added, known } = await asTask("importing", (progress) => importJson(file, progress));
    notify(known > 0 ? `${say.imported(added)} ${say.known(known)}` : say.imported(added));
  } catch (error) {
    failedImport.value = { message: say.notImported(file.name, asFailure(error).message) };
  }
}
