// Reads an export in a worker, a piece at a time, since a file may be longer than any string.

import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { decoderFor } from "../../lib/decode";
import { compact } from "./packed";
import { type Entry, EXPORT_FORMAT, type Kind, RECORDS, type Records, TAPS, type Taps } from "./records";

const PIECE_BYTES = 2 ** 18;

export type Flaw =
  | { kind: "notText" | "notExport" | "broken" }
  | { kind: "newer"; format: number }
  | { kind: "damaged"; list: Kind | "taps"; place: number };

/** All of an export but its rolls, which are reported a few at a time. */
export type Remainder = { flaw: Flaw } | (Omit<Records, "rolls"> & { taps: Taps });

const BACKUP = v.strictObject({
  longrun: v.literal("backup"),
  format: v.picklist([1, 2, EXPORT_FORMAT]),
  // A sound roll is taken out as soon as it has been read.
  rolls: v.array(v.optional(RECORDS.rolls)),
  saved: v.array(RECORDS.saved),
  boards: v.array(RECORDS.boards),
  // Since format 3.
  comparisons: v.optional(v.array(RECORDS.comparisons), []),
  taps: v.optional(TAPS, []),
});

function* textsOf(bytes: Uint8Array): Generator<string> {
  const decoder = decoderFor(bytes, { fatal: true });
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    yield decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
  }
}

/** The JSON without its sound rolls, or why there is none. */
function parse(bytes: Uint8Array, report: (rolls: Entry[]) => void): { json: unknown } | { flaw: Flaw } {
  const parser = new JSONParser({ paths: ["$", "$.longrun", "$.rolls.*"] });
  const rolls: Entry[] = [];
  let json: unknown;
  let isMarked = false;
  parser.onValue = ({ value, key, parent }) => {
    if (!parent) json = value;
    if (key === "longrun") isMarked = true;
    const roll = v.safeParse(RECORDS.rolls, value, { abortEarly: true });
    if (!parent || !roll.success) return;
    rolls.push(roll.output.counts ? roll.output : { ...roll.output, dice: compact(roll.output.dice) });
    Object.assign(parent, { [String(key)]: undefined });
  };
  try {
    for (const text of textsOf(bytes)) {
      parser.write(text);
      if (rolls.length > 0) report(rolls.splice(0));
    }
    if (!parser.isEnded) parser.end();
    return { json };
  } catch (error) {
    if (error instanceof TypeError) return { flaw: { kind: "notText" } };
    return { flaw: { kind: isMarked ? "broken" : "notExport" } };
  }
}

function damageAt([issue]: v.BaseIssue<unknown>[]): Flaw {
  const [list, place] = issue.path?.map(({ key }) => key) ?? [];
  return typeof place === "number" ? { kind: "damaged", list: list as Kind | "taps", place } : { kind: "broken" };
}

export function readExport(bytes: Uint8Array, report: (rolls: Entry[]) => void): Remainder {
  const parsed = parse(bytes, report);
  if ("flaw" in parsed) return parsed;
  const { longrun, format } = Object(parsed.json);
  if (longrun !== "backup") return { flaw: { kind: "notExport" } };
  if (Number(format) > EXPORT_FORMAT) return { flaw: { kind: "newer", format: Number(format) } };
  const backup = v.safeParse(BACKUP, parsed.json, { abortEarly: true });
  if (!backup.success) return { flaw: damageAt(backup.issues) };
  const { saved, boards, comparisons, taps } = backup.output;
  return { saved, boards, comparisons, taps };
}
