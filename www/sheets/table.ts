// The part of a sheet in which to look for throws.

import { type Column, columnsOf, holdsValues, nameOfDice } from "./columns";
import { blockTitles, exclusion } from "./count";
import type { Hint } from "./headings";
import type { Layout } from "./layout";
import type { Row } from "./rows";
import { hasValues, type Sheet } from "./sheet";

/** The rows of a sheet that lie under one choice of headings. */
export interface Table {
  sheet: Sheet;
  frame: Pick<Layout, "headingRow" | "keep">;
  body: Row[];
  columns: Column[];
  /** The columns of numbers or outcomes, other than those worked out from the rest. */
  numeric: Column[];
  hasHeadings: boolean;
  blocks: number;
}

/** The columns that are tested together. */
export interface Choice {
  role: "throws" | "count" | "inOrder";
  tested: Column[];
  outcomes?: Column[];
}

export const MOST_READINGS = 8;
/** Fewer throws than this in a row or column are not taken for a die of their own. */
export const FEWEST_APART = 5;

export const hinted = (columns: Column[], ...hints: Hint[]) => columns.filter(({ hint }) => hints.includes(hint));
export const unhinted = (columns: Column[], ...hints: Hint[]) => columns.filter(({ hint }) => !hints.includes(hint));
export const firstWithAny = <T>(...lists: T[][]): T[] => lists.find((list) => list.length > 0) ?? [];

export function tableOf(sheet: Sheet, frame: Table["frame"]): Table {
  const { rows, outcomes, footers } = sheet;
  const isOfThrows = (row: Row) => hasValues(row, outcomes) && !footers.has(row);
  const isInBody = rows.map((row, index) => !exclusion(sheet, frame, index) && isOfThrows(row));
  const body = rows.filter((_, index) => isInBody[index]);
  const columns = columnsOf(body, rows[frame.headingRow]?.cells ?? [], outcomes);
  const numeric = unhinted(columns, "derived").filter(holdsValues);
  // One cell above several columns is a title.
  const hasHeadings = columns.filter(({ heading }) => heading).length >= Math.min(2, columns.length);
  const blocks = new Set(blockTitles(sheet).filter((_, index) => isInBody[index])).size;
  const table = { sheet, frame, body, columns, numeric, hasHeadings, blocks };
  if (hasHeadings || columns.length < 2) return table;
  const bare = columnsOf(body, [], outcomes);
  return { ...table, columns: bare, numeric: bare.filter(holdsValues) };
}

/** In a log of several kinds of dice, the rows of the kind under test. */
export function narrowed(table: Table): Table {
  for (const column of table.columns) {
    const value = nameOfDice(column, table.sheet.outcomes);
    if (value) return tableOf(table.sheet, { ...table.frame, keep: { column: column.index, value } });
  }
  return table;
}
