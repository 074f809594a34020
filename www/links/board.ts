// What a link to the Board holds. Its keys are promised, and so are the defaults that released links leave out.

import type { BoardFile } from "longrun";
import * as v from "valibot";
import { choice, count, text, typed } from "./fields";

export const MOST_PLAYERS = 6;

const rules = v.strictObject({
  doublesToJail: v.optional(v.number()),
  jailEndsDoubles: v.optional(v.boolean()),
  chainMoves: v.optional(v.boolean()),
  leaveJail: v.optional(v.picklist(["pay", "wait"])),
});

const holding = v.strictObject({ square: count, buildings: count });
const flag = v.optional(v.boolean(), false);

export const board = v.strictObject({
  preset: choice([
    "euler84",
    "official",
    "us",
    "london",
    "marylebone",
    "italy",
    "snakes",
    "goose",
    "colours",
    "harbour",
  ]),
  /** A board of the user's own, instead of the preset. The core checks it. */
  file: v.optional(v.custom<BoardFile>((file) => typeof file === "object")),
  dice: v.optional(v.string()),
  rules: v.optional(rules, {}),
  per: choice(["roll", "turn"]),
  piles: v.optional(v.record(v.string(), v.array(v.number()))),
  seed: text(""),
  /** For squares with several names. Unless a link says, they are those of the reader's language. */
  names: v.optional(v.picklist(["us", "uk", "it", "codes"])),
  heat: choice(["simulated", "exact", "difference"]),
  square: v.optional(count),
  question: choice(["longRun", "fromHere", "buy", "edit"]),
  /** For the odds from here. What is left out comes from an example that suits the board. */
  from: v.optional(count),
  inJail: flag,
  targets: v.optional(v.array(count)),
  ahead: v.optional(count),
  aheadIn: choice(["turn", "roll"]),
  /** In a race, From here can ask who will win. `players` are the squares that they stand on. */
  whoWins: flag,
  players: v.optional(v.pipe(v.array(count), v.minLength(2), v.maxLength(MOST_PLAYERS))),
  /** For rents: 0 is one property alone, 1 its whole group, and each step more a building. */
  owned: v.optional(count, 4),
  /** By square, for each target that has a level of its own in place of `owned`. */
  levels: v.optional(v.record(v.string(), count)),
  /** What to buy can ask for the next step in a game. Without `cash`, every step is within reach. */
  nextStep: flag,
  holdings: v.optional(v.array(holding)),
  cash: v.optional(typed(0)),
  /** How many times the piles have been shuffled with this seed. */
  shuffles: v.optional(count, 0),
  /** The id of the saved board that `file` is a version of, and the revision that it was edited from. */
  savedAs: v.optional(v.string()),
  revision: v.optional(count),
  hidden: flag,
});

/** The board with the dice and rules in force written into it. */
export function asPlayed(file: BoardFile, { dice, rules }: v.InferOutput<typeof board>): BoardFile {
  return { ...file, dice: dice ?? file.dice, rules: { ...file.rules, ...rules } };
}

/** What a link of version 1 or 2 meant, given what it holds. Such a link leaves out the defaults of its day. */
export const fromVersion2 = (held: Record<string, unknown>): Record<string, unknown> => held;
