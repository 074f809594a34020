// Rolling a line, and what the history asks of the core.

import {
  boost,
  inspect,
  type PackedRoll,
  type Part,
  replay,
  rollAllPacked,
  rollPacked,
  sittingLuck,
  unpackDice,
} from "#page";
import { looseDice, MOST_LOOSE_DICE } from "../storage/packed";
import type { Boost, Entry, SingleRoll, StoredDie } from "../storage/records";
import { asFailure, type Failure } from "./protocol";

/** A line that cannot be read has no parts, and a failure. */
export interface Reading {
  parts: Part[];
  repeats: number;
  failure?: Failure;
}

export interface Rolled {
  /** All that the history keeps, but for when it was rolled and under what name. */
  record: Omit<SingleRoll, "id" | "time" | "name">;
  /** For each subtotal, the ranges of the places of its dice. */
  subtotalDice: PackedRoll["subtotalDice"];
  partNames: Part["partNames"];
  /** Whether it is a plain pool, whose dice can be held. */
  isPlain: boolean;
}

function readLine(line: string): Reading {
  try {
    const [parts, repeats] = inspect(line);
    return { parts, repeats };
  } catch (error) {
    if (!Object(error).code) throw error;
    return { parts: [], repeats: 1, failure: asFailure(error) };
  }
}

/** A stored text may be refused today, or be read as several rolls. */
function solePart(text: string): Part | undefined {
  const { parts, repeats } = readLine(text);
  return parts.length === 1 && repeats === 1 ? parts[0] : undefined;
}

/** The line as it will be rolled, its parts, and for each part the boosts that changed it. */
function armLine({ line, boosts }: { line: string; boosts: Boost[] }) {
  let [parts] = inspect(line);
  const armed = parts.map((): Boost[] => []);
  for (const kind of boosts) {
    line = boost(line, kind);
    const [boosted] = inspect(line);
    for (const [place, { key }] of boosted.entries()) if (key !== parts[place].key) armed[place].push(kind);
    parts = boosted;
  }
  return { line, parts, armed };
}

function rolledOf(
  { roll, subtotalDice }: PackedRoll,
  part: Part,
  kept: Pick<SingleRoll, "text" | "dice" | "armed">,
): Rolled {
  const { value, breakdown, tested, subtotals } = roll;
  const record: Rolled["record"] = { text: kept.text, value, dice: kept.dice, breakdown };
  if (part.isTest) record.isTest = true;
  if (tested !== undefined) record.tested = tested;
  if (subtotals.length > 0) record.subtotals = subtotals;
  if (kept.armed?.length) record.armed = kept.armed;
  return { record, subtotalDice, partNames: part.partNames, isPlain: part.plain !== undefined };
}

function roll(question: { line: string; boosts: Boost[] }): Rolled[] {
  const { line, parts, armed } = armLine(question);
  const rolls = rollAllPacked(line);
  const areMany = rolls.reduce((total, { dice }) => total + dice.values.length, 0) > MOST_LOOSE_DICE;
  return rolls.map((packed, index) => {
    const place = index % parts.length;
    // A lone roll is kept as typed, comment and all.
    const text = rolls.length === 1 ? line.trim() : parts[place].text;
    const dice = areMany ? packed.dice : unpackDice(packed.dice);
    return rolledOf(packed, parts[place], { text, dice, armed: armed[place] });
  });
}

/** Throws a plain pool again, but for the dice at the places `held`. Their new faces are discarded unseen. */
function rollAround({ text, before, held }: { text: string; before: StoredDie[]; held: number[] }): Rolled[] {
  const fresh = unpackDice(rollPacked(text, {}).dice);
  const dice = fresh.map((die, place) => (held.includes(place) ? { ...before[place], isHeld: true } : die));
  const scored = rollPacked(text, { draws: dice.map((die) => die.value) });
  const [[part]] = inspect(text);
  return [rolledOf(scored, part, { text, dice })];
}

/** What a roll from before version 3 of the database would record today. */
function recall({ text, dice, value }: SingleRoll): Pick<SingleRoll, "isTest" | "tested"> {
  const replayed = replay(text, looseDice(dice), value);
  return { isTest: (replayed ?? solePart(text))?.isTest, tested: replayed?.tested };
}

export const historyJobs = {
  readLine,
  armedLine: (question: { line: string; boosts: Boost[] }) => armLine(question).line,
  roll,
  rollAround,
  keysOf: (texts: string[]) => texts.map((text) => solePart(text)?.key),
  recall: (rolls: SingleRoll[]) => rolls.map(recall),
  sittingLuck: ({ count, faces, total }: { count: number; faces: number; total: number }) =>
    sittingLuck(count, faces, total),
  readExport: async (bytes: Uint8Array, report: (rolls: Entry[]) => void) =>
    (await import("../storage/reader")).readExport(bytes, report),
};
