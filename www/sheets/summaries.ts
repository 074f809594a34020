// The rows that speak of the throws rather than hold any. A label suggests this, and the row's place confirms it.

import { isDateOrTime, isUnknown, type Outcomes } from "./cells";
import { hintOf, isSummary } from "./headings";
import { filled, type Row } from "./rows";

/** Each costs a pass over the sheet. Any further ones are taken at their word. */
const MOST_DOUBTED_LABELS = 30;
const MOST_FOOTERS = 5;

export const labelColumn = ({ cells }: Row): number => cells.findIndex(Boolean);
export const labelOf = (row: Row): string => row.cells[labelColumn(row)] ?? "";
const valuesOf = ({ cells }: Row, outcomes: Outcomes) => cells.flatMap((cell) => outcomes.in(cell));
const isFigure = (cell: string, outcomes: Outcomes) => outcomes.in(cell).length > 0 || isDateOrTime(cell);

/** Whether the rows labelled `Min` or `Std` are those of a player or die, among others of their kind. */
function isName(label: string, records: Row[], summaryLabels: Set<string>, outcomes: Outcomes): boolean {
  const own = records.filter((row) => labelOf(row) === label);
  const values = own.flatMap((row) => valuesOf(row, outcomes));
  if (values.length === 0 || !outcomes.couldBeRaw(values)) return false;
  const column = labelColumn(own[0]);
  const others = records.filter((row) => row.cells[column] && !summaryLabels.has(labelOf(row)));
  if (others.some(({ cells }) => isFigure(cells[column], outcomes))) return false;
  // A statistic comes once, at the end, and is of several rows.
  const isLast = others.every(({ line }) => line < own[0].line);
  const isOfSeveral = others.filter((row) => hintOf(labelOf(row)) === "none").length > 1;
  return others.length > 0 && !(own.length === 1 && isLast && isOfSeveral);
}

/** With nothing above it but the results, `Total` labels their counts. */
function isOfCounts(label: string, records: Row[], summaryLabels: Set<string>, outcomes: Outcomes): boolean {
  const [results, ...others] = records.filter((row) => !summaryLabels.has(labelOf(row)));
  const total = records.find((row) => labelOf(row) === label);
  if (!results || !total || others.length > 0) return false;
  const listed = valuesOf(results, outcomes).length;
  return listed === outcomes.size && valuesOf(total, outcomes).length >= listed;
}

/** The rows that sum up others, such as totals and expected counts. */
export function summariesAmong(rows: Row[], outcomes: Outcomes): Set<Row> {
  const labelled = rows.filter((row) => !row.isComment && outcomes.in(labelOf(row)).length === 0);
  const allLabels = [...new Set(labelled.map(labelOf))];
  const suggested = allLabels.filter(isSummary);
  if (suggested.length === 0) return new Set();
  const maxima = allLabels.filter((label) => /^(max|massimo)\W*$/i.test(label));
  const likely = new Set([...suggested, ...maxima]);
  const records = rows.filter((row) => !row.isComment && valuesOf(row, outcomes).length > 0);
  const holdsThrows = (label: string) =>
    hintOf(label) === "total"
      ? isOfCounts(label, records, likely, outcomes)
      : hintOf(label) !== "derived" && isName(label, records, likely, outcomes);
  const labels = suggested.filter((label, index) => index >= MOST_DOUBTED_LABELS || !holdsThrows(label));
  // Without a minimum beside it, `Max` is someone's name.
  const hasMinimum = labels.some((label) => /^min/i.test(label));
  const confirmed = new Set(hasMinimum ? [...labels, ...maxima] : labels);
  return new Set(labelled.filter((row) => confirmed.has(labelOf(row))));
}

/** Under a column of names, only a label such as `Count` tells a footer from a throw. */
const countsAtEnd = (rows: Row[]): Row[] =>
  rows
    .slice(3)
    .slice(-MOST_FOOTERS)
    .filter((row) => filled(row).length === 2 && /^(count|conteggio)\W*$/i.test(labelOf(row)));

/** The rows, such as `Sixes, 4`, that have words where the rows above them have numbers or dates. */
export function footersAmong(rows: Row[], outcomes: Outcomes): Set<Row> {
  const figuresAbove = new Map<number, number>();
  const widths = new Map<number, number>();
  const footers = new Set(countsAtEnd(rows).filter((row) => valuesOf(row, outcomes).length > 0));
  for (const row of rows.filter(({ isComment }) => !isComment)) {
    const [column, label, width] = [labelColumn(row), labelOf(row), filled(row).length];
    const figures = figuresAbove.get(column) ?? 0;
    if (isFigure(label, outcomes)) {
      figuresAbove.set(column, figures + 1);
      widths.set(column, Math.max(width, widths.get(column) ?? 2));
      continue;
    }
    const isWorded = /^[\p{L}#]/u.test(label) && !isUnknown(label);
    const fitsBeneath = figures > 1 && width <= (widths.get(column) ?? 0);
    if (isWorded && fitsBeneath && valuesOf(row, outcomes).length > 0) footers.add(row);
  }
  return footers;
}
