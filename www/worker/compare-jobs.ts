import {
  argueDuel,
  type Comparison,
  playMatch,
  type Sides,
  type Triple,
  type VariationQuestion,
  variation,
  Workbench,
} from "#page";
import { type Form, readContest } from "./compare-contest";
import { entryFailure, type Prelude, readEntries } from "./compare-entries";
import { THOROUGH_EFFORT } from "./protocol";
import type { Slice } from "./slices";

type Report = (share: number) => void;

/** What is compared: entries, each after the prelude, or the outputs of an AnyDice program. */
export type Source = { prelude: Prelude; texts: string[] } | { program: string };

/** Two expressions, or the text of a contest problem. */
export type DuelQuestion = { sides: Sides } | { contest: string; form: Form };

let bench: Workbench | undefined;
let last: { key: string; comparison: Comparison } | undefined;

function solve(source: Source, bench: Workbench, report: Report): Comparison {
  if ("program" in source) return bench.setProgram(source.program, THOROUGH_EFFORT, report);
  const texts = source.texts.map((text) => source.prelude.text + text);
  return bench.setEntries(texts, THOROUGH_EFFORT, report);
}

/** Solves the source, unless the bench holds it already. */
function load(source: Source, report: Report) {
  const key = JSON.stringify(source);
  bench ??= new Workbench();
  if (last?.key !== key) last = { key, comparison: solve(source, bench, report) };
  return { bench, comparison: last.comparison };
}

function compare({ source, chosen }: { source: Source; chosen: number[] }, report: Report) {
  const { bench, comparison } = load(source, report);
  const failures = comparison.rows.map(({ error }) =>
    error && "prelude" in source ? entryFailure(error, source.prelude) : undefined,
  );
  return { ...comparison, failures, overlay: bench.overlay(Uint32Array.from(chosen)) };
}

function duel(question: DuelQuestion, report: Report) {
  const read = "contest" in question ? readContest(question.contest, question.form) : question;
  if ("mistake" in read) return read;
  const [result, argument] = argueDuel(read.sides, THOROUGH_EFFORT, report);
  return { sides: read.sides, result, argument };
}

export const compareJobs = {
  readEntries,
  compare,
  outcomePage: ({ source, first, count }: { source: Source; first: number; count: number }, report: Report) =>
    load(source, report).bench.outcomePage(first, count),
  variation: (question: Omit<VariationQuestion, "effort">, report: Report) =>
    variation({ ...question, effort: THOROUGH_EFFORT }, report),
  duel,
  match: ({ sides, soFar, rolls, milliseconds }: Slice & { sides: Sides; soFar: Triple }) =>
    playMatch(sides, soFar, rolls, milliseconds),
};
