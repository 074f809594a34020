import { type Counts, rollMany, type Value } from "longrun";
import { DiceStudy, type Row, type VariationQuestion, variation } from "#page";
import { THOROUGH_EFFORT } from "./protocol";

/** An expression, and how to get its odds. */
export interface Subject {
  text: string;
  method: "exact" | "thorough" | "estimate";
}

export type Report = (share: number) => void;

const ESTIMATE = { rolls: 200_000, milliseconds: 1500 };
const KEPT_STUDIES = 4;

/** A refusal is kept too, since it costs a whole budget. The least recently used comes first. */
const studies = new Map<string, DiceStudy | { refusal: unknown }>();
/** The study in the chart may have taken a minute, so it is never the one dropped. */
let chartedKey: string | undefined;

const keyOf = ({ text, method }: Subject) => `${method} ${text}`;

function estimate(text: string, report: Report): DiceStudy {
  const start = performance.now();
  const slices: Counts[] = [];
  for (let done = 0, share = 0; share < 1; ) {
    const times = Math.min(1 + Math.floor(done / 4), ESTIMATE.rolls - done);
    slices.push(rollMany(text, { times }));
    done += times;
    share = Math.max(done / ESTIMATE.rolls, (performance.now() - start) / ESTIMATE.milliseconds);
    report(share);
  }
  return DiceStudy.estimate(text, slices.flat());
}

function solve({ text, method }: Subject, report: Report): DiceStudy | { refusal: unknown } {
  try {
    if (method === "estimate") return estimate(text, report);
    return DiceStudy.exact(text, method === "thorough" ? THOROUGH_EFFORT : 1, report);
  } catch (refusal) {
    return { refusal };
  }
}

function dropOldest(): void {
  const [key, oldest] = [...studies].filter(([key]) => key !== chartedKey)[0];
  if ("free" in oldest) oldest.free();
  studies.delete(key);
}

function study(subject: Subject, report: Report = () => {}): DiceStudy {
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
  const method = studies.has(keyOf({ text, method: "thorough" })) ? "thorough" : "exact";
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
  variation: (question: VariationQuestion, report: Report) => variation(question, report),
  rollMany: ({ text, times }: { text: string; times: number }) => rollMany(text, { times }),
};
