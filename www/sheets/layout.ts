// What is tested in a sheet, and what comes of it.

import type { Counts } from "longrun";

/**
 * A `count` is of the nearest `outcome` column, or else of the outcome that heads it. Counts `inOrder` have no labels:
 * they are of each outcome in turn. A `name` tells dice apart.
 */
export type Role = "ignored" | "throws" | "outcome" | "count" | "inOrder" | "name";

/** What gets a verdict of its own. `added` is one test, of each row's total. */
export type Split = "pooled" | "columns" | "rows" | "names" | "blocks" | "added";

/** Rows and columns count from 0. */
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

/** A cell that cannot be read. Leaving it out would bias the test, so there is no verdict. */
export interface Fault {
  kind: "count" | "separator" | "outcome" | "unlabelled" | "digits" | "length" | "json";
  line: number;
  cell: string;
}

/** One die's throws. It has a `name`, or else is known by its `place`: the number of its column or first line. */
export interface Test {
  name: string;
  place: number;
  counts: Counts;
}

export const columnsWith = (roles: Role[], wanted: Role): number[] =>
  roles.flatMap((role, column) => (role === wanted ? [column] : []));
