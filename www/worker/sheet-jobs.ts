import { distribution, type Value } from "longrun";
import { count } from "../sheets/count";
import type { Layout, Reason } from "../sheets/layout";
import { readSheet, type Sheet, unmarked } from "../sheets/sheet";
import { type Offer, readThrows, UnreadableSheet } from "../sheets/throws";

export interface SheetQuestion {
  text: string;
  dice: string;
  /** Without one, the likeliest is shown. */
  layout?: Layout;
  /** The rows to show. */
  window: { first: number; size: number; onlyOmitted: boolean };
}

const MOST_BUTTONS = 100;
const MOST_TESTS = 30;
const MOST_COLUMNS = 40;
const MOST_CELL_CHARACTERS = 100;
const MOST_FILTER_VALUES = 200;
const MOST_HEADING_ROWS = 40;

/** Keeps the result for the latest arguments, so that a click does not read a long sheet again. */
function latestOf<A extends unknown[], R>(work: (...args: A) => R): (...args: A) => R {
  let latest: { args: A; result: R } | undefined;
  return (...args) => {
    if (!latest?.args.every((arg, index) => arg === args[index])) latest = { args, result: work(...args) };
    return latest.result;
  };
}

const outcomesOf = latestOf((dice: string): Value[] => Array.from(distribution(dice).outcomes));

const sheetOf = latestOf((text: string, dice: string) => readSheet(text, outcomesOf(dice)));

const likelyOf = latestOf((text: string, dice: string): { offers: Offer[]; likeliest?: Layout } => {
  try {
    const offers = [...new Set(readThrows(text, outcomesOf(dice)).map(({ offer }) => offer))];
    return { offers, likeliest: offers[0]?.layout };
  } catch (error) {
    if (error instanceof UnreadableSheet) return { offers: [], likeliest: error.layout };
    throw error;
  }
});

/** The layout comes as JSON, since each message holds a new copy of it. */
const counted = latestOf((sheet: Sheet, layout: string) => count(sheet, JSON.parse(layout)));

function tallyOf(reasons: Reason[]): [Reason, number][] {
  const tally = new Map<Reason, number>();
  for (const reason of reasons) tally.set(reason, (tally.get(reason) ?? 0) + 1);
  return [...tally];
}

export function sheet({ text, dice, layout: chosen, window }: SheetQuestion) {
  const { offers, likeliest } = likelyOf(text, dice);
  const sheet = sheetOf(text, dice);
  const layout = chosen ?? likeliest ?? unmarked(sheet);
  const { marking, tests, omissions, fault } = counted(sheet, JSON.stringify(layout));
  const listed = [...(window.onlyOmitted ? omissions.keys() : sheet.rows.keys())];
  const rows = listed.slice(window.first, window.first + window.size).map((index) => ({
    index,
    line: sheet.rows[index].line,
    cells: sheet.rows[index].cells.slice(0, MOST_COLUMNS).map((cell) => cell.slice(0, MOST_CELL_CHARACTERS)),
    omission: omissions.get(index),
  }));
  const { keep, headingRow } = layout;
  const filterCells = keep ? sheet.rows.slice(headingRow + 1).map(({ cells }) => cells[keep.column] ?? "") : [];
  return {
    ...marking,
    offers,
    fault,
    tests: tests.slice(0, MOST_TESTS),
    hasMoreTests: tests.length > MOST_TESTS,
    omitted: tallyOf([...omissions.values()].map(({ reason }) => reason)),
    /** The lines on which the first rows start, any of which could be the headings. */
    topLines: sheet.rows.slice(0, MOST_HEADING_ROWS).map(({ line }) => line),
    filterValues: [...new Set(filterCells)].slice(0, MOST_FILTER_VALUES),
    shownColumns: Math.min(sheet.width, MOST_COLUMNS),
    listedRows: listed.length,
    rows,
  };
}

export type SheetView = ReturnType<typeof sheet>;

/** None, if there are too many for a button each. */
export const tappable = (dice: string): Value[] => (outcomesOf(dice).length > MOST_BUTTONS ? [] : outcomesOf(dice));
