// What a link to Compare holds. Its keys are promised, and so are the defaults that released links leave out.

import * as v from "valibot";
import { choice, count, mode, named, text, variation } from "./fields";

export const MOST_ENTRIES = 300;

export const compare = v.strictObject({
  question: choice(["entries", "duel", "anydice"]),
  /** What the entries or the program were last saved as. */
  name: text(""),
  entries: v.optional(v.pipe(v.array(named), v.minLength(1), v.maxLength(MOST_ENTRIES)), [
    { name: "Greatsword", text: "2d6" },
    { name: "Greataxe", text: "d12" },
    { name: "Daggers", text: "3d4" },
  ]),
  /** The `def` and `let` lines that every entry may use. */
  shared: text(""),
  sweep: variation,
  /** Not a bare text, so that a link compresses it. */
  program: v.optional(v.strictObject({ text: v.string() }), { text: "output 3d6\noutput [highest 3 of 4d6]" }),
  /** The places of the entries or outputs on the chart. Otherwise they are the first few. */
  chosen: v.optional(v.array(count)),
  mode,
  duel: v.optional(v.strictTuple([named, named]), [
    { name: "Alice", text: "2d6" },
    { name: "Bob", text: "d12" },
  ]),
  /** A pasted contest problem, which takes the place of `duel`. */
  contest: v.optional(v.string(), ""),
  contestForm: choice(["either", "counts", "ranges"]),
});

/** What a link of version 1 or 2 meant, given what it holds. The entries and the duel were then on one page. */
export function fromVersion2(held: Record<string, unknown>): Record<string, unknown> {
  const holds = (...keys: string[]) => keys.some((key) => key in held);
  const isAboutDuel = holds("duel", "contest", "contestForm") && !holds("entries", "sweep");
  return isAboutDuel ? { ...held, question: "duel" } : held;
}
