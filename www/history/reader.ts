// Reads an export in a worker, as a stream, since a file may be longer than any string.

import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { isPacked, MOST_LOOSE_DICE, pack } from "./packed";
import { type Entry, NEWEST_EXPORT, RECORDS, type Stored } from "./records";

export type Flaw =
  | { kind: "notJson"; detail: string }
  | { kind: "notExport" }
  | { kind: "newer"; format: number }
  | { kind: "damaged"; path: string };

/** All of an export but its rolls, which are reported a few at a time. */
export type Remainder = { flaw: Flaw } | { saved: Stored<"saved">[]; boards: Stored<"boards">[] };

const BACKUP = v.strictObject({
  longrun: v.literal("backup"),
  format: v.picklist([1, NEWEST_EXPORT]),
  // A sound roll is taken out as soon as it has been read.
  rolls: v.array(v.optional(RECORDS.rolls)),
  saved: v.array(RECORDS.saved),
  boards: v.array(RECORDS.boards),
});

function compact(entry: Entry): Entry {
  if (entry.counts || isPacked(entry.dice) || entry.dice.length <= MOST_LOOSE_DICE) return entry;
  return { ...entry, dice: pack(entry.dice) };
}

async function parse(file: Blob, report: (rolls: Entry[]) => void): Promise<unknown> {
  const parser = new JSONParser({ paths: ["$", "$.rolls.*"] });
  const rolls: Entry[] = [];
  let root: unknown;
  parser.onValue = ({ value, key, parent }) => {
    if (!parent) {
      root = value;
      return;
    }
    const roll = v.safeParse(RECORDS.rolls, value, { abortEarly: true });
    if (!roll.success) return;
    rolls.push(compact(roll.output));
    Object.assign(parent, { [String(key)]: undefined });
  };
  const write = (text: string) => {
    parser.write(text);
    if (rolls.length > 0) report(rolls.splice(0));
  };
  await file
    .stream()
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .pipeTo(new WritableStream({ write }));
  if (!parser.isEnded) parser.end();
  return root;
}

export async function readExport(file: Blob, report: (rolls: Entry[]) => void): Promise<Remainder> {
  let json: { longrun?: unknown; format?: unknown };
  try {
    json = Object(await parse(file, report));
  } catch (error) {
    return { flaw: { kind: "notJson", detail: (error as Error).message } };
  }
  if (json.longrun !== "backup") return { flaw: { kind: "notExport" } };
  if (Number(json.format) > NEWEST_EXPORT) return { flaw: { kind: "newer", format: Number(json.format) } };
  const result = v.safeParse(BACKUP, json, { abortEarly: true });
  if (!result.success) return { flaw: { kind: "damaged", path: v.getDotPath(result.issues[0]) ?? "" } };
  return { saved: result.output.saved, boards: result.output.boards };
}
