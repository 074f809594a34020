// Counts a sheet's throws under one layout, and accounts for every row that it leaves out.

import type { Counts, Value } from "longrun";
import { countsIn, isUnknown, listedCountsIn } from "./cells";
import type { Marking } from "./describe";
import { hintOf, isSummary } from "./headings";
import { columnsWith, type Fault, type Layout, type Reason, type Role, type Test } from "./layout";
import { filled, type Row } from "./rows";
import { hasValues, isWording, type Sheet } from "./sheet";
import { labelColumn, labelOf } from "./summaries";

export interface Counted {
  marking: Marking;
  tests: Test[];
  /** By row. Where `isPartial`, the row's other cells are counted. */
  omissions: Map<number, { reason: Reason; isPartial: boolean }>;
  fault?: Fault;
}

/** A count in order has no `value` until its test is known. */
type Entry = { column: number; value?: Value; times: number };
type RowReading = { entries: Entry[]; reason?: Reason; fault?: Fault };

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

const refused = (kind: Fault["kind"], { line }: Row, cell: string): RowReading => ({
  entries: [],
  reason: "unreadable",
  fault: { kind, line, cell },
});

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

  function readThrow(cell: string, column: number, row: Row): RowReading {
    const digits = outcomes.runOfDigitsIn(cell);
    if (digits) return refused("digits", row, digits);
    const entries = outcomes.in(cell).map((value) => ({ column, value, times: 1 }));
    return entries.length > 0 ? { entries } : { entries, reason: isUnknown(cell) ? "unknown" : "unreadable" };
  }

  function readCount(cell: string, column: number, row: Row): RowReading {
    const label = outcomeCell(row, column);
    const [values, counts] = [outcomes.labelled(label), cell === "-" ? [0] : countsIn(cell)];
    // With an outcome missing from the tally, a count without one is probably its own.
    const isUnlabelled = values.length === 0 && (!label || isUnknown(label));
    if (isUnlabelled && !isComplete && counts[0] > 0) return refused("unlabelled", row, cell);
    if (isUnlabelled) return { entries: [], reason: label ? "unknown" : "blank" };
    if (values.length === 0 && isSummary(label)) return { entries: [], reason: "summary" };
    if (values.length === 0 && counts.length === 0) return { entries: [], reason: "unreadable" };
    // Under a whole tally, `More, 0` or `df, 5` is no result's count.
    const isFooter = values.length === 0 && isComplete && sheet.footers.has(row);
    if (isFooter) return { entries: [], reason: counts[0] === 0 ? "summary" : "unreadable" };
    if (values.length !== 1) return refused("outcome", row, label);
    if (counts.length === 0) return refused("count", row, cell);
    if (counts.length > 1 && !isGrouped) return refused("separator", row, cell);
    return { entries: [{ column, value: values[0], times: counts[0] }] };
  }

  function readInOrder(cell: string, column: number, row: Row): RowReading {
    const counts = listedCountsIn(cell);
    return counts.length > 0 ? { entries: counts.map((times) => ({ column, times })) } : refused("count", row, cell);
  }

  function added({ entries, reason }: RowReading): RowReading {
    if (entries.length === 0 || entries.length < throwsInRow) return { entries: [], reason: reason ?? "blank" };
    const value = entries.reduce((sum, entry) => sum + Number(entry.value), 0);
    return { entries: [{ ...entries[0], value }] };
  }

  const readers: Partial<Record<Role, typeof readThrow>> = {
    throws: readThrow,
    count: readCount,
    inOrder: readInOrder,
  };
  return (row) => {
    const reading: RowReading = { entries: [] };
    for (const [column, cell] of row.cells.entries()) {
      const read = readers[roles[column]];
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

/** The ignored columns that have a number in a row that is counted. */
function unusedColumns({ rows, outcomes }: Sheet, { roles, keep }: Layout, omissions: Counted["omissions"]): number[] {
  const unused = new Set<number>();
  for (const [index, { cells }] of rows.entries()) {
    if (omissions.get(index)?.isPartial === false) continue;
    for (const [column, cell] of cells.entries()) {
      if (roles[column] === "ignored" && !unused.has(column) && outcomes.in(cell).length > 0) unused.add(column);
    }
  }
  return [...unused].filter((column) => column !== keep?.column).sort((a, b) => a - b);
}

/** A test while it is being counted. `listed` counts in order have been read, the last of them on `line`. */
type OpenTest = { name: string; place: number; counts: Map<Value, number>; listed: number; line: number };

export function count(sheet: Sheet, layout: Layout): Counted {
  const [read, testOf] = [rowReader(sheet, layout), sorter(sheet, layout)];
  const { inOrder } = sheet.outcomes;
  const open = new Map<string | number, OpenTest>();
  const omissions: Counted["omissions"] = new Map();
  let firstFault: Fault | undefined = sheet.isBrokenJson ? { kind: "json", line: 1, cell: "" } : undefined;
  for (const [index, row] of sheet.rows.entries()) {
    const isTitle = layout.split === "blocks" && isWording(row, sheet.outcomes);
    const excluded = exclusion(sheet, layout, index) ?? (isTitle ? "title" : footerReason(sheet, layout, index));
    const { entries, reason, fault }: RowReading = excluded ? { entries: [], reason: excluded } : read(row);
    if (reason) omissions.set(index, { reason, isPartial: entries.length > 0 });
    firstFault ??= fault;
    for (const entry of entries) {
      const [key, name, place] = testOf(index, entry.column);
      const test = open.get(key) ?? { name, place, counts: new Map(), listed: 0, line: 0 };
      const value = entry.value ?? inOrder[test.listed++ % inOrder.length];
      test.counts.set(value, (test.counts.get(value) ?? 0) + entry.times);
      test.line = row.line;
      open.set(key, test);
    }
  }
  const misfit = [...open.values()].find(({ listed }) => listed > 0 && listed !== inOrder.length);
  const tests = [...open.values()].map(({ name, place, counts }) => ({ name, place, counts: ordered(counts) }));
  const headings = sheet.rows[layout.headingRow]?.cells ?? [];
  const unused = unusedColumns(sheet, layout, omissions);
  const isOneLine = sheet.rows.length === 1;
  const poolsThrows = layout.split === "pooled" && layout.roles.includes("throws") && !layout.keep;
  return {
    marking: { layout, headings, unused, isList: isOneLine && poolsThrows && unused.length === 0 },
    tests: tests.filter(({ counts }) => counts.length > 0),
    omissions,
    fault: firstFault ?? (misfit && { kind: "length", line: misfit.line, cell: "" }),
  };
}
