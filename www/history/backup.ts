// Export and import.

import * as v from "valibot";
import { type Cell, toCsv } from "../files/csv";
import { describeDie } from "../ui/die";
import { words } from "../words";
import type { Progress } from "./database";
import { type Entry, RECORDS } from "./records";
import { addAll, shelves } from "./shelf";

const FORMAT = 1;
const BACKUP = v.strictObject({
  longrun: v.literal("backup"),
  format: v.literal(FORMAT),
  rolls: v.array(RECORDS.rolls),
  saved: v.array(RECORDS.saved),
  boards: v.array(RECORDS.boards),
});

const loadAll = () => Promise.all(Object.values(shelves).map((shelf) => shelf.load()));

export async function exportJson(): Promise<string> {
  await loadAll();
  const records = Object.entries(shelves).map(([kind, shelf]) => [kind, shelf.records.peek().toReversed()]);
  return JSON.stringify({ longrun: "backup", format: FORMAT, ...Object.fromEntries(records) });
}

export async function exportCsv(): Promise<string> {
  await shelves.rolls.load();
  const rows = (entry: Entry): Cell[][] => {
    const start = [new Date(entry.time).toISOString(), entry.name, entry.text];
    if (entry.counts) return entry.counts.map(([value, times]) => [...start, value, times, ""]);
    return [[...start, entry.value, 1, entry.dice.map((die) => describeDie(die, String)).join("; ")]];
  };
  return toCsv([words.history.backup.csvColumns, ...shelves.rolls.records.peek().toReversed().flatMap(rows)]);
}

function parseBackup(text: string): v.InferOutput<typeof BACKUP> {
  const say = words.history.backup;
  let json: { longrun?: unknown; format?: unknown };
  try {
    json = Object(JSON.parse(text));
  } catch (error) {
    throw new Error(say.notJson((error as Error).message));
  }
  if (json.longrun !== "backup") throw new Error(say.notExport);
  if (Number(json.format) > FORMAT) throw new Error(say.newer(Number(json.format), FORMAT));
  const result = v.safeParse(BACKUP, json, { abortEarly: true });
  if (!result.success) throw new Error(say.damaged(v.getDotPath(result.issues[0]) ?? ""));
  return result.output;
}

/** Adds the records that are not here yet, and counts them. If it throws, nothing has changed. */
export async function importJson(text: string, progress: Progress): Promise<{ added: number; known: number }> {
  const backup = parseBackup(text);
  await loadAll();
  const { added, refusal } = await addAll(backup, progress);
  if (refusal) throw new Error(words.history.backup.refused(words.history.because[refusal]));
  return { added, known: backup.rolls.length + backup.saved.length + backup.boards.length - added };
}
