// What a link to Dice holds. Its keys are promised, and so are the defaults that released links leave out.

import * as v from "valibot";
import { count, mode, text, typed, variation } from "./fields";

export const dice = v.strictObject({
  text: text("2d6"),
  /** The place, among the rolls of the line, of the one whose odds or lesson is shown. */
  part: v.optional(count, 0),
  mode,
  sweep: variation,
  /** Whether the view is the lesson, to which the keys below belong. */
  lesson: v.optional(v.boolean(), false),
  outcome: v.optional(v.union([v.number(), v.string()])),
  question: text(""),
  seed: text(""),
  stopAt: v.optional(typed(1)),
  hidden: v.optional(v.boolean(), false),
});

/** What a link of version 1 or 2 meant, given what it holds. Such a link leaves out the defaults of its day. */
export const fromVersion2 = (held: Record<string, unknown>): Record<string, unknown> => ({ text: "4d6dl1", ...held });
