// Everything that a link holds. The keys and their defaults are promised: links leave defaults out.

import { type Signal, signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import * as v from "valibot";

const text = (initial: string) => v.optional(v.pipe(v.string(), v.maxLength(10_000)), initial);
const choice = <const T extends readonly [string, ...string[]]>(choices: T) =>
  v.optional(v.picklist(choices), choices[0] as T[number]);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const mode = choice(["exactly", "atLeast", "atMost"]);
const named = v.strictObject({ name: text(""), text: text("") });

/** A whole number, or the mistake that was typed in its place. */
const typed = (least: number) =>
  v.union([v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(1e9)), v.string()]);
const sweepRange = v.strictObject({ name: v.string(), from: typed(-1e9), to: typed(-1e9), step: typed(1) });
const sweep = v.optional(sweepRange);

const rules = v.strictObject({
  doublesToJail: v.optional(v.number()),
  jailEndsDoubles: v.optional(v.boolean()),
  chainMoves: v.optional(v.boolean()),
  leaveJail: v.optional(v.picklist(["pay", "wait"])),
});

export const MOST_COMPARED = 8;

export const SCHEMAS = {
  board: v.strictObject({
    preset: choice(["euler84", "official", "snakes", "harbour", "goose"]),
    /** A board of the user's own, instead of the preset. The core checks it. */
    file: v.optional(v.custom<BoardFile>((file) => typeof file === "object")),
    dice: v.optional(v.string()),
    rules: v.optional(rules, {}),
    per: choice(["roll", "turn"]),
    piles: v.optional(v.record(v.string(), v.array(v.number()))),
    seed: text(""),
    /** Unless a link says, the edition is that of the reader's language. */
    names: v.optional(v.picklist(["us", "uk", "it", "codes"])),
    heat: choice(["simulated", "exact", "difference"]),
    square: v.optional(count),
    question: choice(["longRun", "fromHere", "buy", "edit"]),
    /** For the odds from here. What is left out comes from an example that suits the board. */
    from: v.optional(count),
    inJail: v.optional(v.boolean(), false),
    targets: v.optional(v.array(count)),
    ahead: v.optional(count),
    aheadIn: choice(["turn", "roll"]),
    /** For rents: 0 is one property alone, 1 its whole group, and each step more a building. */
    owned: v.optional(count, 4),
    /** How many times the piles have been shuffled with this seed. */
    shuffles: v.optional(count, 0),
    /** The id of the saved board that `file` is a version of. */
    savedAs: v.optional(v.string()),
    hidden: v.optional(v.boolean(), false),
  }),
  dice: v.strictObject({
    text: text("4d6dl1"),
    mode,
    sweep,
    /** Whether the view is the lesson, to which the keys below belong. */
    lesson: v.optional(v.boolean(), false),
    outcome: v.optional(v.union([v.number(), v.string()])),
    seed: text(""),
    stopAt: v.optional(typed(1)),
    hidden: v.optional(v.boolean(), false),
  }),
  compare: v.strictObject({
    entries: v.optional(v.pipe(v.array(named), v.minLength(1), v.maxLength(MOST_COMPARED)), [
      { name: "Greatsword", text: "2d6" },
      { name: "Greataxe", text: "d12" },
      { name: "Daggers", text: "3d4" },
    ]),
    mode,
    sweep,
    duel: v.optional(v.strictTuple([named, named]), [
      { name: "Alice", text: "2d6" },
      { name: "Bob", text: "d12" },
    ]),
    /** A pasted contest problem, which takes the place of `duel`. */
    contest: v.optional(v.string(), ""),
    contestForm: choice(["either", "counts", "ranges"]),
  }),
};

export type View = keyof typeof SCHEMAS;
export type Settings<V extends View> = v.InferOutput<(typeof SCHEMAS)[V]>;
export type Named = v.InferOutput<typeof named>;
export type SweepRange = v.InferOutput<typeof sweepRange>;

export const defaults = <V extends View>(view: V): Settings<V> => v.parse(SCHEMAS[view], {});

/** The board with the dice and rules in force written into it. */
export function asPlayed(file: BoardFile, { dice, rules }: Settings<"board">): BoardFile {
  return { ...file, dice: dice ?? file.dice, rules: { ...file.rules, ...rules } };
}

export const view = signal<View>("board");
export const settings: { [V in View]: Signal<Settings<V>> } = {
  board: signal(defaults("board")),
  dice: signal(defaults("dice")),
  compare: signal(defaults("compare")),
};

export function change<V extends View>(view: V, changes: Partial<Settings<V>>): void {
  settings[view].value = { ...settings[view].peek(), ...changes };
}
