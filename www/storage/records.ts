// What is stored, in the browser and in exports. These shapes are promised: see docs/storage.md.

import type { BoardFile } from "longrun";
import * as v from "valibot";

export const EXPORT_FORMAT = 3;

/** What can arm a roll. */
export const BOOSTS = ["advantage", "disadvantage", "critical"] as const;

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
const dieTraits = v.object({ ...v.omit(die, ["value"]).entries, faces: v.optional(v.array(number)) });
/** A typed array in the database, which may be narrower than `Typed`, and a list in an export. */
const column = <T extends object>(Typed: new (items: number[]) => T, item: v.GenericSchema<number>) =>
  v.union([
    v.instance(Uint8Array),
    v.instance(Uint32Array),
    v.instance(Typed),
    v.pipe(
      v.array(item),
      v.transform((items) => new Typed(items)),
    ),
  ]);
const packedDice = v.pipe(
  v.object({
    stories: v.array(dieTraits),
    storyIndices: column<Uint32Array>(Uint32Array, v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9))),
    values: column<Float64Array>(Float64Array, number),
  }),
  v.check(({ storyIndices, values }) => storyIndices.length === values.length),
  v.check(({ stories, storyIndices }) => storyIndices.every((index) => index < stories.length)),
);
const rolled = {
  id,
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  text: v.string(),
  name: v.optional(v.string()),
};

const single = v.object({
  ...rolled,
  value,
  dice: v.union([v.array(die), packedDice]),
  counts: v.optional(v.never()),
  /** A roll stored before version 3 has none of the fields below. Every later one has a breakdown. */
  breakdown: v.optional(v.string()),
  isTest: v.optional(v.boolean()),
  tested: v.optional(number),
  subtotals: v.optional(v.array(v.object({ label: v.string(), value: number }))),
  armed: v.optional(v.array(v.picklist(BOOSTS))),
});
const bulk = v.object({
  ...rolled,
  counts: v.array(v.tuple([value, v.pipe(v.number(), v.safeInteger(), v.minValue(0))])),
});
const boardFile = v.looseObject({ name: v.optional(v.string()), squares: v.array(v.unknown()) });

/** How often a record has been saved, by which a tab notices that another has changed it. */
const revision = v.optional(v.pipe(v.number(), v.safeInteger()));

export const RECORDS = {
  rolls: v.union([single, bulk]),
  saved: v.object({ id, name: v.string(), text: v.string(), set: v.optional(v.string()), order: v.optional(number) }),
  boards: v.object({ id, board: v.custom<BoardFile>((board) => v.is(boardFile, board)), revision }),
  comparisons: v.object({ id, name: v.string(), settings: v.record(v.string(), v.unknown()), revision }),
};

/** Each dice text, with the results that were tapped in for it. */
export const TAPS = v.array(v.tuple([v.string(), v.array(value)]));

export type Kind = keyof typeof RECORDS;
export const KINDS = Object.keys(RECORDS) as Kind[];

export type Stored<K extends Kind> = v.InferOutput<(typeof RECORDS)[K]>;
export type Records = { [K in Kind]: Stored<K>[] };
export type Boost = (typeof BOOSTS)[number];
export type Entry = Stored<"rolls">;
export type SingleRoll = v.InferOutput<typeof single>;
export type StoredDie = v.InferOutput<typeof die>;
export type PackedDice = v.InferOutput<typeof packedDice>;
export type StoredDice = SingleRoll["dice"];
export type Taps = v.InferOutput<typeof TAPS>;

/** How many of its dice were kept from the throw before, and not thrown. */
export function heldIn(entry: Entry): number {
  if (entry.counts) return 0;
  if (Array.isArray(entry.dice)) return entry.dice.filter((die) => die.isHeld).length;
  const { stories, storyIndices } = entry.dice;
  return stories.some((story) => story.isHeld) ? storyIndices.filter((index) => stories[index].isHeld).length : 0;
}

let made = 0;

/** Ids sort in the order made, and two tabs cannot make the same one. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return [Date.now().toString(36).padStart(9, "0"), (made++).toString(36).padStart(5, "0"), random.toString(36)].join(
    "-",
  );
}
