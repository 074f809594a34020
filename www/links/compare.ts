// What a link to Compare holds. Its keys are promised, and so are the defaults that released links leave out.

import * as v from "valibot";
import { choice, mode, named, variation } from "./fields";

export const MOST_COMPARED = 8;

export const compare = v.strictObject({
  entries: v.optional(v.pipe(v.array(named), v.minLength(1), v.maxLength(MOST_COMPARED)), [
    { name: "Greatsword", text: "2d6" },
    { name: "Greataxe", text: "d12" },
    { name: "Daggers", text: "3d4" },
  ]),
  mode,
  sweep: variation,
  duel: v.optional(v.strictTuple([named, named]), [
    { name: "Alice", text: "2d6" },
    { name: "Bob", text: "d12" },
  ]),
  /** A pasted contest problem, which takes the place of `duel`. */
  contest: v.optional(v.string(), ""),
  contestForm: choice(["either", "counts", "ranges"]),
});

/** What a link of version 1 or 2 meant, given what it holds. Such a link leaves out the defaults of its day. */
export const fromVersion2 = (held: Record<string, unknown>): Record<string, unknown> => held;
