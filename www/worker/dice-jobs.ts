import { type Counts, rollMany, type Value } from "longrun";
import { DiceStudy, type Row } from "#page";
import { THOROUGH_EFFORT } from "./protocol";
import type { Slice } from "./slices";

/** An expression, and how to get its odds. */
export interface Subject {
  text: string;
  method: "exact" | "estimate";
}

export type Report = (share: number) => void;

const ESTIMATE = { rolls: 200_000, milliseconds: 1500 };
const KEPT_STUDIES = 4;

/** A refusal is kept too, since it costs a whole budget. The least recently used comes first. */
const studies = new Map<string, DiceStudy | { refusal: unknown }>();
/** The study in the chart may have taken a minute, so it is never the one dropped. */
let chartedKey: string | undefined;

/** A `quick` study is exact too, but gives up after one budget. */
type Wanted = Subject | { text: string; method: "quick" };

const keyOf = ({ text, method }: Wanted) => `${method} ${text}`;

/** Plays as much of a bulk run's slice as there is time for, in growing steps. */
function rollSlice({ text, rolls: most, milliseconds }: Slice & { text: string }) {
  const end = performance.now() + milliseconds;
  const steps: Counts[] = [];
  let rolls = 0;
  do {
    const times = Math.min(1 + Math.floor(rolls / 2), most - rolls);
    steps.push(rollMany(text, { times }));
    rolls += times;
  } while (rolls < most && performance.now() < end);
  return { rolls, counts: steps.flat() };
}

function solve({ text, method }: Wanted, report: Report): DiceStudy | { refusal: unknown } {
  try {
    if (method === "estimate") return DiceStudy.estimate(text, ESTIMATE.rolls, ESTIMATE.milliseconds, report);
    return DiceStudy.exact(text, method === "exact" ? THOROUGH_EFFORT : 1, report);
  } catch (refusal) {
    return { refusal };
  }
}

function dropOldest(): void {
  const [key, oldest] = [...studies].filter(([key]) => key !== chartedKey)[0];
  if ("free" in oldest) oldest.free();
  studies.delete(key);
}

function study(subject: Wanted, report: Report = () => {}): DiceStudy {
  const key = keyOf(subject);
  const found = studies.get(key) ?? solve(subject, report);
  studies.delete(key);
  studies.set(key, found);
  if (studies.size > KEPT_STUDIES) dropOldest();
  if ("refusal" in found) throw found.refusal;
  return found;
}

function odds(subject: Subject, report: Report) {
  chartedKey = keyOf(subject);
  return study(subject, report).view([]);
}

/** From exact odds alone, and never at the price of longer work. A roll whose odds are refused has no row. */
function luck({ text, value }: { text: string; value: Value }): Row | undefined {
  const method = studies.has(keyOf({ text, method: "exact" })) ? "exact" : "quick";
  try {
    return study({ text, method }).luck(value);
  } catch (error) {
    if (Object(error).code) return undefined;
    throw error;
  }
}

export const diceJobs = {
  odds,
  observed: ({ subject, counts }: { subject: Subject; counts: Counts }, report: Report) =>
    study(subject, report).view(counts),
  rows: ({ subject, first, count }: { subject: Subject; first: number; count: number }) =>
    study(subject).rows(first, count),
  luck,
  rollSlice,
};
