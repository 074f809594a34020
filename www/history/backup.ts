// Export and import. No file is ever held as one string, so none is too long.

import { addAll, collections } from "../storage/collection";
import type { Progress } from "../storage/database";
import { isPacked, listOf } from "../storage/packed";
import type { Flaw } from "../storage/reader";
import { type Entry, EXPORT_FORMAT, KINDS, type PackedDice, type StoredDice } from "../storage/records";
import { addTaps, allTaps } from "../storage/taps";
import { type Cell, toCsv } from "../ui/csv";
import { sliceOf } from "../ui/dice-list";
import { describeDie } from "../ui/die";
import { words } from "../words";
import { Thread } from "../worker/thread";
import { recallTotals, totalsOf } from "./totals";

const STRETCH_MILLISECONDS = 30;
const DICE_IN_A_STEP = 1000;

const loadAll = () => Promise.all(Object.values(collections).map((collection) => collection.load()));

/** Joins texts, and lets the page draw between stretches of the work. */
async function fileOf(texts: Iterable<string>): Promise<Blob> {
  const stretches: Blob[] = [];
  const stretch: string[] = [];
  let start = performance.now();
  for (const text of texts) {
    stretch.push(text);
    if (performance.now() - start < STRETCH_MILLISECONDS) continue;
    stretches.push(new Blob([stretch.splice(0).join("")]));
    await new Promise((resolve) => setTimeout(resolve));
    start = performance.now();
  }
  return new Blob([...stretches, stretch.join("")]);
}

/** A list's items, a step at a time. */
function* itemTexts(column: PackedDice["storyIndices" | "values"]): Generator<string> {
  for (let first = 0; first < column.length; first += DICE_IN_A_STEP) {
    yield `${first > 0 ? "," : ""}${column.subarray(first, first + DICE_IN_A_STEP).join()}`;
  }
}

function* entryTexts(entry: Entry): Generator<string> {
  if (entry.counts || !isPacked(entry.dice)) {
    yield JSON.stringify(entry);
    return;
  }
  const { dice, ...others } = entry;
  const unclosed = JSON.stringify(others).slice(0, -1);
  yield `${unclosed},"dice":{"stories":${JSON.stringify(dice.stories)},"storyIndices":[`;
  yield* itemTexts(dice.storyIndices);
  yield '],"values":[';
  yield* itemTexts(dice.values);
  yield "]}}";
}

function* jsonTexts(): Generator<string> {
  const rolls = collections.rolls.records.peek().toReversed();
  yield `{"longrun":"backup","format":${EXPORT_FORMAT},"rolls":[`;
  for (const [index, entry] of rolls.entries()) {
    if (index > 0) yield ",";
    yield* entryTexts(entry);
  }
  yield "]";
  for (const kind of KINDS.filter((kind) => kind !== "rolls")) {
    yield `,"${kind}":${JSON.stringify(collections[kind].records.peek().toReversed())}`;
  }
  yield `,"taps":${JSON.stringify(allTaps())}}`;
}

export async function exportJson(): Promise<Blob> {
  await loadAll();
  return fileOf(jsonTexts());
}

/** Gives one cell's text. Meanwhile it yields empty texts, at each of which `fileOf` may pause. */
function* describeAll(stored: StoredDice): Generator<string, string> {
  const dice = listOf(stored);
  const steps: string[] = [];
  for (let first = 0; first < dice.length; first += DICE_IN_A_STEP) {
    const descriptions = sliceOf(dice, first, DICE_IN_A_STEP).map((die) => describeDie(die, String));
    steps.push(descriptions.join("; "));
    yield "";
  }
  return steps.join("; ");
}

function* csvTexts(): Generator<string> {
  const line = (row: Cell[]) => toCsv([row], { continues: true });
  yield toCsv([words.history.backup.csvColumns]);
  for (const entry of collections.rolls.records.peek().toReversed()) {
    const start = [new Date(entry.time).toISOString(), entry.name, entry.text];
    if (entry.counts) for (const [value, times] of entry.counts) yield line([...start, value, times, "", ""]);
    else yield line([...start, entry.value, 1, yield* describeAll(entry.dice), totalsOf(entry)?.tested]);
  }
}

export async function exportCsv(): Promise<Blob> {
  await collections.rolls.load();
  await recallTotals(collections.rolls.records.peek());
  return fileOf(csvTexts());
}

function flawText(flaw: Flaw): string {
  const say = words.history.backup;
  switch (flaw.kind) {
    case "newer":
      return say.newer(flaw.format, EXPORT_FORMAT);
    case "damaged":
      return say.damaged(say.items[flaw.list], flaw.place + 1);
    default:
      return say[flaw.kind];
  }
}

/** The page reads the bytes, since a worker can read no file where WebKit has opened the page from disk. */
async function readBytes(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(words.history.backup.unreadable);
  }
}

async function readBackup(file: File) {
  const bytes = await readBytes(file);
  const batches: Entry[][] = [];
  const reader = new Thread();
  const remainder = await reader
    .call("readExport", bytes, (rolls: Entry[]) => batches.push(rolls))
    .finally(() => reader.cancel());
  if ("flaw" in remainder) throw new Error(flawText(remainder.flaw));
  return { rolls: batches.flat(), ...remainder };
}

/** Adds the records that are not here yet, and counts them. If it throws, nothing has changed. */
export async function importJson(file: File, progress: Progress): Promise<{ added: number; known: number }> {
  const backup = await readBackup(file);
  await loadAll();
  const { added, refusal } = await addAll(backup, progress);
  if (refusal) throw new Error(words.history.backup.refused(words.history.because[refusal]));
  const addedLists = addTaps(backup.taps);
  const offered = KINDS.reduce((sum, kind) => sum + backup[kind].length, backup.taps.length);
  return { added: added + addedLists, known: offered - added - addedLists };
}
