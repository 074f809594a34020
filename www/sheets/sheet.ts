// A sheet's rows, and where its headings end.

import type { Value } from "longrun";
import { isDateOrTime, isUnknown, Outcomes } from "./cells";
import { hintOf } from "./headings";
import type { Layout } from "./layout";
import { isLog } from "./log";
import { withoutJson } from "./records";
import { filled, type Row, readRows } from "./rows";
import { footersAmong, summariesAmong } from "./summaries";
import { unwrapped } from "./wrapped";

export interface Sheet {
  rows: Row[];
  outcomes: Outcomes;
  width: number;
  /** The rows that sum up others, such as totals and expected counts. */
  summaries: Set<Row>;
  /** The rows labelled with words, beneath rows that start with numbers or dates. */
  footers: Set<Row>;
  /** Whether it shows the working of rolls, as a chat does, so that most of its numbers are not throws. */
  isLog: boolean;
  isBrokenJson: boolean;
}

/** The `headingRow` of a sheet that has none. */
const NO_HEADINGS = -1;

const MOST_TITLE_ROWS = 40;
/** Numbers that count up for this long are no accident of the dice. */
const SURE_RUN = 6;

export const hasValues = ({ cells, isComment }: Row, outcomes: Outcomes): boolean =>
  !isComment && cells.some((cell) => outcomes.in(cell).length > 0);

const MISTYPED_THROW = /^\d+[^\d\s]$/;

/** Whether a row is all words, as titles and headings are. */
export function isWording(row: Row, outcomes: Outcomes): boolean {
  const cells = filled(row);
  if (row.isComment || hasValues(row, outcomes) || (cells.length === 1 && MISTYPED_THROW.test(cells[0]))) return false;
  return !cells.some((cell) => isUnknown(cell) || isDateOrTime(cell));
}

/** The layout that tests nothing. */
export const unmarked = ({ width }: Sheet): Layout => ({
  headingRow: NO_HEADINGS,
  roles: Array(width).fill("ignored"),
  split: "pooled",
});

export function readSheet(text: string, possible: Iterable<Value>): Sheet {
  const outcomes = new Outcomes(possible);
  const unified = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const table = withoutJson(unified);
  const plain = table ?? unified;
  const rows = unwrapped(readRows(plain, outcomes), outcomes);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const [summaries, footers] = [summariesAmong(rows, outcomes), footersAmong(rows, outcomes)];
  return {
    rows,
    outcomes,
    width,
    summaries,
    footers,
    isLog: isLog(plain, outcomes),
    isBrokenJson: table === undefined,
  };
}

/** Whether a row is of labels, each with its value: `Sides, 6` or `Name, Anna, Class, 3`. */
const isNote = (cells: string[], outcomes: Outcomes) =>
  cells.length % 2 === 0 && cells.every((cell, index) => index % 2 === 1 || outcomes.in(cell).length === 0);

/** The last row of words above the throws. Notes such as `Sides, 6` may stand above it. */
function wordedHeadings({ rows, outcomes }: Sheet): number {
  let [found, notes] = [NO_HEADINGS, 0];
  for (const [index, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const [cells, next] = [filled(row), rows[index + 1]];
    if (!hasValues(row, outcomes)) {
      const headsMore = next && cells.length >= Math.min(2, filled(next).length) && rows.length - index > notes + 1;
      const isBetter = notes === 0 || (headsMore && cells.some((cell) => hintOf(cell) !== "none"));
      if (isWording(row, outcomes) && isBetter && !(found >= 0 && notes > 0 && filled(rows[found]).length > 1))
        found = index;
    } else if (isNote(cells, outcomes)) notes++;
    else break;
  }
  return found;
}

/** The outcomes along a row, if it lists them in order or numbers its columns. */
export function runAlong(row: Row, outcomes: Outcomes): Value[] {
  const values = row.cells.flatMap((cell) => outcomes.labelled(cell));
  const steps = values.slice(1).map((value, index) => Math.sign(Number(value) - Number(values[index])));
  const areNames = values.some((value) => typeof value === "string") && values.every((value) => outcomes.has(value));
  const isSteady = new Set(steps).size === 1 && !steps.some(Number.isNaN);
  const isOrdered = isSteady || areNames;
  const isRun = isOrdered && new Set(values).size === values.length;
  return isRun && values.length >= Math.min(3, Math.max(2, outcomes.size)) ? values : [];
}

/** The rows that could hold the headings. A row of numbers may be headings, or throws. */
export function headingRows(sheet: Sheet): number[] {
  const { rows, outcomes } = sheet;
  const worded = wordedHeadings(sheet);
  const first = rows.findIndex((row, index) => index > worded && hasValues(row, outcomes));
  const [row, next] = [rows[first], rows[first + 1]];
  if (!row || !next) return [worded];
  const label = row.cells.findIndex(Boolean);
  const namesColumn = outcomes.in(row.cells[label]).length === 0 && hintOf(row.cells[label]) !== "none";
  const hasHeadings = worded >= 0 && filled(rows[worded]).length >= Math.max(2, filled(row).length - 1);
  if (hasHeadings) return [worded];
  if (namesColumn && outcomes.in(next.cells[label]).length > 0) return [first];
  const run = runAlong(row, outcomes);
  const countsUp = run.every((value, index) => value === Number(run[0]) + index);
  const isListed = run.length > 0 && (countsUp || run.length === outcomes.size || namesColumn);
  if (!isListed) return [worded];
  const isSure = namesColumn || (countsUp && run.length > SURE_RUN);
  return isSure ? [first] : [first, worded];
}
