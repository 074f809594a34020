// The kinds of value that links hold.

import * as v from "valibot";

export const text = (initial: string) => v.optional(v.pipe(v.string(), v.maxLength(10_000)), initial);
export const choice = <const T extends readonly [string, ...string[]]>(choices: T) =>
  v.optional(v.picklist(choices), choices[0] as T[number]);
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const mode = choice(["exactly", "atLeast", "atMost"]);
export const named = v.strictObject({ name: text(""), text: text("") });

/** A whole number, or the mistake that was typed in its place. */
export const typed = (least: number) =>
  v.union([v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(1e9)), v.string()]);
const variationRange = v.strictObject({ name: v.string(), from: typed(-1e9), to: typed(-1e9), step: typed(1) });
/** A varied name, and any second one that it is varied `by`. */
export const variation = v.optional(v.strictObject({ ...variationRange.entries, by: v.optional(variationRange) }));

export type Named = v.InferOutput<typeof named>;
export type VariationRange = v.InferOutput<typeof variationRange>;
