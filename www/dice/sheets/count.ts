// Counts a sheet's throws under one layout, and accounts for every row that it leaves out.

import type { Counts, Value } from "longrun";
import { countsIn, isUnknown } from "./cells";
import { hintOf, isSummary } from "./headings";
import { filled, type Row } from "./rows";
import { hasValues, isWording, type Sheet } from "./sheet";
import { labelColumn, labelOf } from "./summaries";

/** A `count` is of the nearest `outcome` column, or else of the outcome that heads it. A `name` tells dice apart. */
export type Role = "ignored" | "throws" | "outcome" | "count" | "name";

/** What gets a verdict of its own. `added` is one test, of each row's total. */
export type Split = "pooled" | "columns" | "rows" | "names" | "blocks" | "added";

/** What is tested in a sheet. Rows and columns count from 0. */
export interface Layout {
  headingRow: number;
  roles: Role[];
  split: Split;
  /** Keeps only the rows that have this value in this column. Until it has a value, it keeps all. */
  keep?: { column: number; value?: string };
  /** The user's word on whether a row is counted. */
  overrides?: Record<number, boolean>;
}

/** Why a row, or a cell of it, is not counted. */
export type Reason =
  "title" | "headings" | "comment" | "summary" | "filtered" | "unticked" | "blank" | "unknown" | "unreadable";

/** A cell of a tally that cannot be read. Leaving it out would bias the test, so there is no verdict. */
export interface Fault {
  kind: "count" | "separator" | "outcome" | "unlabelled";
  line: number;
  cell: string;
}

/** One die's throws. It has a `name`, or else is known by its `place`: the number of its column or first line. */
export interface Test {
  name: string;
  place: number;
  counts: Counts;
}

export interface Counted {
  tests: Test[];
  /** By row. Where `isPartial`, the row's other cells are counted. */
  omissions: Map<number, { reason: Reason; isPartial: boolean }>;
  fault?: Fault;
}

type Entry = { column: number; value: Value; times: number };
type RowReading = { entries: Entry[]; reason?: Reason; fault?: Fault };

export const columnsWith = (roles: Role[], wanted: Role): number[] =>
  roles.flatMap((role, column) => (role === wanted ? [column] : []));

/** Why a row is left out before its cells are looked at. */
export function exclusion(sheet: Sheet, layout: Omit<Layout, "roles" | "split">, index: number): Reason | undefined {
  const { headingRow, keep, overrides } = layout;
  const row = sheet.rows[index];
  if (index === headingRow) return "headings";
  if (overrides?.[index] !== undefined) return overrides[index] ? undefined : "unticked";
  if (row.isComment) return "comment";
  if (index < headingRow) return "title";
  if (headingRow >= 0 && row.cells.every((cell, column) => cell === sheet.rows[headingRow].cells[column])) {
    if (!hasValues(row, sheet.outcomes)) return "headings";
  }
  const isOnlyRow = index === headingRow + 1 && index === sheet.rows.length - 1;
  if (sheet.summaries.has(row) && !isOnlyRow) return "summary";
  return keep?.value !== undefined && (row.cells[keep.column] ?? "") !== keep.value ? "filtered" : undefined;
}

/** Why a footer under throws is left out. Unless its label plainly sums them up, the page must ask. */
function footerReason(
  { rows, footers, outcomes }: Sheet,
  { roles, overrides }: Layout,
  index: number,
): Reason | undefined {
  const row = rows[index];
  if (!footers.has(row) || overrides?.[index] || !roles.includes("throws")) return undefined;
  const isTallied = hintOf(labelOf(row)) === "count" || outcomes.labelled(labelOf(row)).length > 0;
  if (roles[labelColumn(row)] === "ignored") return isTallied ? "summary" : "unreadable";
  // In a column of throws, other words are one throw's slip, and the rest of the row stands.
  return hintOf(labelOf(row)) === "count" ? "summary" : undefined;
}

/** `1.000` among `980` and `1.020` is a thousand. Where every count ends so, they may be decimals. */
function hasPlainCounts({ rows }: Sheet, columns: number[]): boolean {
  const wanted = new Set(columns);
  return rows.some(({ cells }) => cells.some((cell, column) => wanted.has(column) && countsIn(cell).length === 1));
}

function rowReader(sheet: Sheet, { roles, headingRow, split }: Layout): (row: Row) => RowReading {
  const { outcomes } = sheet;
  const headings = sheet.rows[headingRow]?.cells ?? [];
  const outcomeColumns = columnsWith(roles, "outcome");
  const throwsInRow = columnsWith(roles, "throws").length;
  const isGrouped = hasPlainCounts(sheet, columnsWith(roles, "count"));
  const labels = outcomeColumns.length > 0 ? sheet.rows.map(({ cells }) => cells[outcomeColumns[0]] ?? "") : headings;
  const listed = new Set(labels.flatMap((label) => outcomes.labelled(label)).filter(outcomes.has));
  const isComplete = listed.size === outcomes.size;
  const outcomeCell = ({ cells }: Row, column: number) => {
    const source = outcomeColumns.findLast((other) => other < column) ?? outcomeColumns[0];
    return (source === undefined ? headings[column] : cells[source]) ?? "";
  };

  function readThrow(cell: string, column: number): RowReading {
    const entries = outcomes.in(cell).map((value) => ({ column, value, times: 1 }));
    return entries.length > 0 ? { entries } : { entries, reason: isUnknown(cell) ? "unknown" : "unreadable" };
  }

  function readCount(cell: string, column: number, row: Row): RowReading {
    const label = outcomeCell(row, column);
    const [values, counts] = [outcomes.labelled(label), cell === "-" ? [0] : countsIn(cell)];
    const refuse = (kind: Fault["kind"], cell: string): RowReading => ({
      entries: [],
      reason: "unreadable",
      fault: { kind, line: row.line, cell },
    });
    // With an outcome missing from the tally, a count without one is probably its own.
    const isUnlabelled = values.length === 0 && (!label || isUnknown(label));
    if (isUnlabelled && !isComplete && counts[0] > 0) return refuse("unlabelled", cell);
    if (isUnlabelled) return { entries: [], reason: label ? "unknown" : "blank" };
    if (values.length === 0 && isSummary(label)) return { entries: [], reason: "summary" };
    if (values.length === 0 && counts.length === 0) return { entries: [], reason: "unreadable" };
    // Under a whole tally, `More, 0` or `df, 5` is no result's count.
    const isFooter = values.length === 0 && isComplete && sheet.footers.has(row);
    if (isFooter) return { entries: [], reason: counts[0] === 0 ? "summary" : "unreadable" };
    if (values.length !== 1) return refuse("outcome", label);
    if (counts.length === 0) return refuse("count", cell);
    if (counts.length > 1 && !isGrouped) return refuse("separator", cell);
    return { entries: [{ column, value: values[0], times: counts[0] }] };
  }

  function added({ entries, reason }: RowReading): RowReading {
    if (entries.length === 0 || entries.length < throwsInRow) return { entries: [], reason: reason ?? "blank" };
    const value = entries.reduce((sum, entry) => sum + Number(entry.value), 0);
    return { entries: [{ ...entries[0], value }] };
  }

  return (row) => {
    const reading: RowReading = { entries: [] };
    for (const [column, cell] of row.cells.entries()) {
      const read = roles[column] === "throws" ? readThrow : roles[column] === "count" && readCount;
      if (!cell || !read) continue;
      const { entries, reason, fault } = read(cell, column, row);
      for (const entry of entries) reading.entries.push(entry);
      if (reading.reason !== "unreadable") reading.reason = reason ?? reading.reason;
      reading.fault ??= fault;
    }
    if (reading.entries.length === 0) reading.reason ??= "blank";
    return split === "added" ? added(reading) : reading;
  };
}

/** For each row, the row of words that starts its block: a sheet may hold one table under another. */
export function blockTitles({ rows, outcomes, summaries }: Sheet): (Row | undefined)[] {
  const isTitle = (row: Row) => row.isComment || (isWording(row, outcomes) && !summaries.has(row));
  const isColumnHeadings = (row: Row) => filled(row).length > 1 || hintOf(filled(row)[0]) === "outcome";
  let title: Row | undefined;
  return rows.map((row, index) => {
    const continuesTitle = index > 0 && isTitle(rows[index - 1]);
    if (isTitle(row) && !(continuesTitle && isColumnHeadings(row))) title = row;
    return title;
  });
}

/** Gives the test that a cell belongs to, by a key and its name and place. Rows must come in order. */
function sorter(sheet: Sheet, { roles, split, headingRow }: Layout) {
  const nameColumn = roles.indexOf("name");
  const titles = split === "blocks" ? blockTitles(sheet) : [];
  let name = "";
  return (index: number, column: number): [key: string | number, name: string, place: number] => {
    const { cells, line } = sheet.rows[index];
    if (split === "columns") return [column, sheet.rows[headingRow]?.cells[column] ?? "", column + 1];
    if (split === "rows") return [line, "", line];
    if (split === "blocks") return [titles[index]?.line ?? 0, titles[index]?.cells.find(Boolean) ?? "", line];
    if (split !== "names") return ["", "", line];
    // A name in the margin, as in merged cells, holds until the next.
    name = cells[nameColumn] || (nameColumn === 0 ? name : "");
    return [name.toLowerCase(), name, line];
  };
}

function ordered(counts: Map<Value, number>): Counts {
  const seen = [...counts].filter(([, times]) => times > 0);
  return seen.sort(([a], [b]) => Number(a) - Number(b) || String(a).localeCompare(String(b)));
}

export function count(sheet: Sheet, layout: Layout): Counted {
  const [read, testOf] = [rowReader(sheet, layout), sorter(sheet, layout)];
  const tests = new Map<string | number, { name: string; place: number; counts: Map<Value, number> }>();
  const counted: Counted = { tests: [], omissions: new Map() };
  for (const [index, row] of sheet.rows.entries()) {
    const isTitle = layout.split === "blocks" && isWording(row, sheet.outcomes);
    const excluded = exclusion(sheet, layout, index) ?? (isTitle ? "title" : footerReason(sheet, layout, index));
    const { entries, reason, fault }: RowReading = excluded ? { entries: [], reason: excluded } : read(row);
    if (reason) counted.omissions.set(index, { reason, isPartial: entries.length > 0 });
    counted.fault ??= fault;
    for (const { column, value, times } of entries) {
      const [key, name, place] = testOf(index, column);
      const test = tests.get(key) ?? { name, place, counts: new Map() };
      test.counts.set(value, (test.counts.get(value) ?? 0) + times);
      tests.set(key, test);
    }
  }
  const all = [...tests.values()].map((test) => ({ ...test, counts: ordered(test.counts) }));
  return { ...counted, tests: all.filter(({ counts }) => counts.length > 0) };
}
