// Export and import. No file is ever held as one string, so none is too long.

import { type Cell, toCsv } from "../files/csv";
import { readText } from "../files/transfer";
import { sliceOf } from "../ui/dice-list";
import { describeDie } from "../ui/die";
import { words } from "../words";
import { Thread } from "../worker/thread";
import type { Progress } from "./database";
import { isPacked, listOf } from "./packed";
import type { Flaw } from "./reader";
import { type Entry, NEWEST_EXPORT, type StoredDice } from "./records";
import { addAll, shelves } from "./shelf";

/** A larger file is taken to be UTF-8, as it was written, since finding its encoding would stall the page. */
const MOST_DECODED_MEGABYTES = 2;
const STRETCH_MILLISECONDS = 30;
const DICE_IN_A_STEP = 1000;

const loadAll = () => Promise.all(Object.values(shelves).map((shelf) => shelf.load()));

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
function* itemTexts(column: Uint32Array | Float64Array): Generator<string> {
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
  const rolls = shelves.rolls.records.peek().toReversed();
  const saved = JSON.stringify(shelves.saved.records.peek().toReversed());
  const boards = JSON.stringify(shelves.boards.records.peek().toReversed());
  // The oldest format that holds it, which the most versions can open.
  const format = rolls.some((entry) => !entry.counts && isPacked(entry.dice)) ? NEWEST_EXPORT : 1;
  yield `{"longrun":"backup","format":${format},"rolls":[`;
  for (const [index, entry] of rolls.entries()) {
    if (index > 0) yield ",";
    yield* entryTexts(entry);
  }
  yield `],"saved":${saved},"boards":${boards}}`;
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
  for (const entry of shelves.rolls.records.peek().toReversed()) {
    const start = [new Date(entry.time).toISOString(), entry.name, entry.text];
    if (entry.counts) for (const [value, times] of entry.counts) yield line([...start, value, times, ""]);
    else yield line([...start, entry.value, 1, yield* describeAll(entry.dice)]);
  }
}

export async function exportCsv(): Promise<Blob> {
  await shelves.rolls.load();
  return fileOf(csvTexts());
}

function flawText(flaw: Flaw): string {
  const say = words.history.backup;
  switch (flaw.kind) {
    case "notJson":
      return say.notJson(flaw.detail);
    case "notExport":
      return say.notExport;
    case "newer":
      return say.newer(flaw.format, NEWEST_EXPORT);
    case "damaged":
      return say.damaged(flaw.path);
  }
}

async function readBackup(file: File) {
  const isSmall = file.size <= MOST_DECODED_MEGABYTES * 2 ** 20;
  const utf8 = isSmall ? new Blob([await readText(file, MOST_DECODED_MEGABYTES)]) : file;
  const batches: Entry[][] = [];
  const reader = new Thread();
  const remainder = await reader
    .call("readExport", utf8, (rolls: Entry[]) => batches.push(rolls))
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
  return { added, known: backup.rolls.length + backup.saved.length + backup.boards.length - added };
}
