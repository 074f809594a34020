// What is stored, in the browser and in exports. These shapes are promised: see docs/storage.md.

import type { BoardFile } from "longrun";
import * as v from "valibot";

const id = v.pipe(v.string(), v.nonEmpty());
const number = v.pipe(v.number(), v.finite());
const value = v.union([number, v.string()]);
const fate = v.picklist(["dropped", "rerolled", "exploded", "extra", "clamped", "success", "failure"]);
const die = v.object({
  die: v.string(),
  faces: v.array(number),
  value: number,
  fates: v.array(fate),
  label: v.optional(v.string()),
  shown: v.optional(v.string()),
  isCard: v.optional(v.boolean()),
  round: v.optional(number),
  isHeld: v.optional(v.boolean()),
});
const rolled = {
  id,
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  text: v.string(),
  name: v.optional(v.string()),
};

const single = v.object({ ...rolled, value, dice: v.array(die), counts: v.optional(v.never()) });
const bulk = v.object({
  ...rolled,
  counts: v.array(v.tuple([value, v.pipe(v.number(), v.safeInteger(), v.minValue(0))])),
});
const boardFile = v.looseObject({ name: v.optional(v.string()), squares: v.array(v.unknown()) });

export const RECORDS = {
  rolls: v.union([single, bulk]),
  saved: v.object({ id, name: v.string(), text: v.string() }),
  boards: v.object({ id, board: v.custom<BoardFile>((board) => v.is(boardFile, board)) }),
};

export type Kind = keyof typeof RECORDS;
export type Stored<K extends Kind> = v.InferOutput<(typeof RECORDS)[K]>;
export type Entry = Stored<"rolls">;

/** How many of its dice were kept from the throw before, and not thrown. */
export const heldIn = (entry: Entry): number => (entry.counts ? 0 : entry.dice.filter((die) => die.isHeld).length);

let made = 0;

/** Ids sort in the order made, and two tabs cannot make the same one. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return [Date.now().toString(36).padStart(9, "0"), (made++).toString(36).padStart(5, "0"), random.toString(36)].join(
    "-",
  );
}
