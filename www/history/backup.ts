// Export and import.

import * as v from "valibot";
import { type Cell, toCsv } from "../files/csv";
import { describeDie } from "../ui/die";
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
  return toCsv([
    ["time", "name", "expression", "value", "times", "dice"],
    ...shelves.rolls.records.peek().toReversed().flatMap(rows),
  ]);
}

function parseBackup(text: string): v.InferOutput<typeof BACKUP> {
  let json: { longrun?: unknown; format?: unknown };
  try {
    json = Object(JSON.parse(text));
  } catch (error) {
    throw new Error(`It is not valid JSON (${(error as Error).message}).`);
  }
  if (json.longrun !== "backup") throw new Error("It is not an export of Longrun's history.");
  if (Number(json.format) > FORMAT)
    throw new Error(`It has format ${json.format}, from a newer Longrun. This one reads format ${FORMAT}.`);
  const result = v.safeParse(BACKUP, json, { abortEarly: true });
  if (!result.success) throw new Error(`It is damaged at ${v.getDotPath(result.issues[0])}.`);
  return result.output;
}

/** Adds the records that are not here yet, and counts them. A bad file throws before anything changes. */
export async function importJson(text: string): Promise<{ added: number; known: number }> {
  const backup = parseBackup(text);
  await loadAll();
  const { added, refusal } = await addAll(backup, () => {});
  if (refusal) throw new Error(`Storage is ${refusal}.`);
  return { added, known: backup.rolls.length + backup.saved.length + backup.boards.length - added };
}
