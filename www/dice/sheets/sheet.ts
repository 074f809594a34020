// A sheet's rows, and where its headings end.

import type { Value } from "longrun";
import { isDateOrTime, isUnknown, Outcomes } from "./cells";
import { hintOf, isSummary } from "./headings";
import { filled, type Row, readRows } from "./rows";

export interface Sheet {
  rows: Row[];
  outcomes: Outcomes;
  width: number;
  /** The rows that sum up others, such as totals and expected counts. */
  summaries: Set<Row>;
}

/** The `headingRow` of a sheet that has none. */
export const NO_HEADINGS = -1;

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

function summariesAmong(rows: Row[], outcomes: Outcomes): Set<Row> {
  const labelOf = (row: Row) => row.cells.find(Boolean) ?? "";
  const labelled = rows.filter((row) => !row.isComment && outcomes.in(labelOf(row)).length === 0);
  const labels = new Set([...new Set(labelled.map(labelOf))].filter(isSummary));
  // Without a minimum beside it, this is someone's name.
  const hasMinimum = [...labels].some((label) => /^min/i.test(label));
  const isMaximum = (label: string) => hasMinimum && /^(max|massimo)\W*$/i.test(label);
  return new Set(labelled.filter((row) => labels.has(labelOf(row)) || isMaximum(labelOf(row))));
}

export function readSheet(text: string, possible: Iterable<Value>): Sheet {
  const outcomes = new Outcomes(possible);
  const rows = readRows(text, outcomes);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  return { rows, outcomes, width, summaries: summariesAmong(rows, outcomes) };
}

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
    } else if (cells.length === 2 && outcomes.in(cells[0]).length === 0) notes++;
    else break;
  }
  return found;
}

/** The outcomes along a row, if it lists them in order or numbers its columns. */
export function runAlong(row: Row, outcomes: Outcomes): Value[] {
  const values = row.cells.flatMap((cell) => outcomes.labelled(cell));
  const steps = values.slice(1).map((value, index) => Math.sign(Number(value) - Number(values[index])));
  const isOrdered = values.some((value) => typeof value === "string") || new Set(steps).size === 1;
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
