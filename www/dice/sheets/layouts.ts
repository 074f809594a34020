// The likely layouts of a sheet. Headings narrow the choice, but wherever two layouts stay possible, both are offered.

import { isDateOrTime } from "./cells";
import {
  asFaces,
  type Column,
  columnsOf,
  holdsCounts,
  holdsNames,
  holdsValues,
  isDistinct,
  isNumbering,
  isPossible,
  listsFaces,
  nameOfDice,
  rises,
  sumAmong,
  totalsOf,
} from "./columns";
import { blockTitles, exclusion, type Layout, type Role, type Split } from "./count";
import { type Hint, isBareNumber } from "./headings";
import type { Row } from "./rows";
import { hasValues, headingRows, runAlong, type Sheet } from "./sheet";

/** The rows of a sheet that lie under one choice of headings. */
interface Table {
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
interface Choice {
  role: "throws" | "count";
  tested: Column[];
  outcomes?: Column[];
}

export const MOST_READINGS = 8;
/** Fewer throws than this in a row or column are not taken for a die of their own. */
const FEWEST_APART = 5;

const hinted = (columns: Column[], ...hints: Hint[]) => columns.filter(({ hint }) => hints.includes(hint));
const unhinted = (columns: Column[], ...hints: Hint[]) => columns.filter(({ hint }) => !hints.includes(hint));
const firstWithAny = <T>(...lists: T[][]): T[] => lists.find((list) => list.length > 0) ?? [];

function tableOf(sheet: Sheet, frame: Table["frame"]): Table {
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
function narrowed(table: Table): Table {
  for (const column of table.columns) {
    const value = nameOfDice(column, table.sheet.outcomes);
    if (value) return tableOf(table.sheet, { ...table.frame, keep: { column: column.index, value } });
  }
  return table;
}

/** Outcomes across the top, and counts beneath. */
function countsAcross({ sheet, frame, columns }: Table): Choice[] {
  const headings = sheet.rows[frame.headingRow];
  const run = headings ? runAlong(headings, sheet.outcomes) : [];
  const isOfOutcomes = run.length > 0 && run.filter(sheet.outcomes.has).length >= run.length - 1;
  const isHeadedByOutcome = ({ heading }: Column) => sheet.outcomes.labelled(heading).length > 0;
  const hasLostHeading = (column: Column) =>
    run.length < sheet.outcomes.size && column.index > 0 && column.hint === "none" && holdsCounts(column);
  const tested = columns.filter((column) => isHeadedByOutcome(column) || hasLostHeading(column));
  return isOfOutcomes ? [{ role: "count", tested }] : [];
}

/** Whether no outcome is listed twice for one die. */
function listsOnce({ body, columns, blocks }: Table, outcome: Column): boolean {
  if (outcome.values.length <= new Set(outcome.values).size * blocks) return true;
  const isOnceWithin = ({ index }: Column) =>
    new Set(body.map(({ cells }) => `${cells[index]}\n${cells[outcome.index]}`)).size === body.length;
  return columns.some((names) => holdsNames(names, body.length, false) && isOnceWithin(names));
}

function outcomeColumns(table: Table, hasCounts: boolean): Column[] {
  const { body, columns, numeric, sheet } = table;
  const faces = unhinted(columns, "derived", "count", "owner").map((column) => asFaces(column, sheet.outcomes));
  const all = faces.filter(holdsValues);
  const exact = all.filter(({ strays }) => strays === 0);
  const named = hinted(all, "outcome");
  if (hasCounts) {
    const listed = named.filter((column) => isPossible(column) && listsOnce(table, column));
    return firstWithAny(listed, unhinted(exact, "record"), exact, named, all);
  }
  const isPlaced = (column: Column) =>
    column.hint === "outcome" ||
    (numeric.length <= 2 && (body.filter(({ cells }) => cells.length > 1).length > 1 || body[0].isPair)) ||
    (column.index <= numeric[0].index && body.length > 2 && (rises(column) || body.length >= sheet.outcomes.size));
  const couldList = (column: Column) =>
    column.hint !== "record" || (isBareNumber(column.heading) && listsFaces(column, sheet.outcomes));
  const listed = all.filter((column) => couldList(column) && isPlaced(column) && listsOnce(table, column));
  return listed.filter(isPossible);
}

/** R writes the results twice, the first time as the names of rows. */
function withoutCopies(columns: Column[]): Column[] {
  const isCopied = ({ heading, cells }: Column, next?: Column) => !heading && cells.join() === next?.cells.join();
  return columns.filter((column, place) => !isCopied(column, columns[place + 1]));
}

/** Outcomes down a column, and counts beside them. */
function tallies(table: Table): Choice[] {
  const candidates = unhinted(table.numeric, "owner").filter(holdsCounts);
  const isSerial = (column: Column) => isNumbering(column) && column.values.length > table.sheet.outcomes.size;
  const named = hinted(candidates, "count").filter((column) => !isSerial(column));
  const outcomes = withoutCopies(outcomeColumns(table, named.length > 0).slice(0, MOST_READINGS));
  const isRepeated = named.length > 1 && outcomes.length === named.length;
  if (isRepeated) return [{ role: "count", tested: named, outcomes }];
  return outcomes.flatMap((outcome) => {
    // Beside a list of the faces, the only other numbers may be counts whatever their heading.
    const isBesideFaces = named.length === 0 && listsFaces(outcome, table.sheet.outcomes);
    const isUnrivalled = (column: Column) =>
      unhinted(candidates, "record").every(({ index }) => index === outcome.index || index === column.index);
    const couldCount = (column: Column) => {
      if (column.index === outcome.index || column.hint === "count") return false;
      if (column.values.length > 2 * outcome.values.length) return false;
      if (column.index < outcome.index && isNumbering(column)) return false;
      if (isBesideFaces && (column.hint === "outcome" || isUnrivalled(column))) return true;
      if (column.hint === "record") return /^n$/i.test(column.heading);
      return column.hint !== "outcome" || !isPossible(column);
    };
    const others = candidates.filter(couldCount);
    const isTotal = (column: Column) => column.hint === "total" && others.length + named.length > 1;
    const sum = sumAmong(others);
    const unnamed = others.filter((column) => !isTotal(column) && column !== sum);
    const sets = [named, unnamed].filter((tested) => tested.length > 0);
    return sets.map((tested): Choice => ({ role: "count", tested, outcomes: [outcome] }));
  });
}

/** Whether its only numbers are the faces of a tally, whose counts cannot be read. */
function hasOnlyFaces({ numeric, columns, sheet }: Table): boolean {
  const [faces] = numeric;
  const others = columns.filter(({ index, cells }) => index !== faces?.index && cells.length > 0);
  if (numeric.length !== 1 || others.length === 0) return false;
  const isListed = listsFaces(faces, sheet.outcomes);
  if (hinted(others, "count", "derived", "total").length > 0) return isListed || isNumbering(faces);
  return faces.index < others[0].index && faces.values.length >= FEWEST_APART && rises(faces);
}

/** The columns that could hold throws, leaving aside one that numbers the rows. */
function unnumbered(table: Table): Column[] {
  const { numeric, hasHeadings, body } = table;
  if (body.every(({ isPair }) => isPair)) return numeric.slice(1);
  const isIndex = (column: Column, place: number) =>
    isNumbering(column) && (place === 0 || (hasHeadings && column.values.length >= FEWEST_APART));
  const rest = numeric.filter((column, place) => !isIndex(column, place));
  const despiteHeadings = hinted(rest, "record").filter(isPossible);
  return firstWithAny(unhinted(rest, "record", "owner", "count"), numeric.length === 1 ? numeric : despiteHeadings);
}

/** In a typed list each cell is a column. One such as `6x` is tested too, so that it is reported. */
function listedColumns({ columns, numeric }: Table): Column[] {
  const isMistyped = ({ index, cells }: Column) =>
    cells.some((cell) => (index > numeric[0].index ? /\d/ : /^\W*\d+\D?$/).test(cell) && !isDateOrTime(cell));
  return columns.filter((column) => numeric.includes(column) || isMistyped(column));
}

/** The columns, and also those of them that cannot be part of a sentence's wording. */
function withSure({ body, hasHeadings }: Table, tested: Column[]): Column[][] {
  const sureFrom = body.reduce((last, row) => Math.max(last, row.sureFrom ?? 0), 0);
  const sure = tested.filter(({ index }) => index >= sureFrom);
  return hasHeadings || sure.length === tested.length ? [tested] : [tested, sure];
}

function throwColumns(table: Table): Choice[] {
  const { numeric, body, hasHeadings } = table;
  const all = unnumbered(table);
  const ofTheseDice = all.filter(({ heading }) => totalsOf(heading) === table.sheet.outcomes.size);
  const notOfOthers = all.filter((column) => ofTheseDice.includes(column) || Number.isNaN(totalsOf(column.heading)));
  const candidates = ofTheseDice.length > 0 ? notOfOthers : all;
  const sum = sumAmong(candidates);
  const totals = candidates.filter((column) => column === sum || column.hint === "total");
  const single = candidates.filter((column) => !totals.includes(column));
  const possible = single.filter(isPossible);
  const [results, others] = [hinted(possible, "outcome"), unhinted(possible, "outcome")];
  const possibleTotals = totals.filter(isPossible);
  // A column headed "Result" that the dice cannot give means the wrong dice, not that another column is meant.
  const misfits = results.length + possibleTotals.length > 0 ? [] : hinted(single, "outcome");
  const isLoose = !hasHeadings && body.length < FEWEST_APART && !body.every(({ isPair }) => isPair);
  const values = numeric.reduce((total, column) => total + column.values.length, 0);
  const strays = numeric.reduce((total, column) => total + column.strays, 0);
  const everything = isLoose && strays < values / 2 ? listedColumns(table) : [];
  const isCovered = everything.length > 0 && (candidates.length === numeric.length || numeric.length > 2);
  const sets = isCovered
    ? [everything]
    : [...possibleTotals.map((total) => [total]), results, others, misfits, everything];
  const offered = sets.flatMap((tested) => withSure(table, tested));
  return offered.filter((tested) => tested.length > 0).map((tested) => ({ role: "throws", tested }));
}

function layoutOf({ sheet, frame }: Table, choice: Choice, split: Split, names?: Column): Layout {
  const roles = Array<Role>(sheet.width).fill("ignored");
  for (const { index } of choice.tested) if (index < sheet.width) roles[index] = choice.role;
  for (const { index } of choice.outcomes ?? []) roles[index] = "outcome";
  if (names) roles[names.index] = "name";
  return { ...frame, roles, split };
}

/** The choice as one die, and in each way that it could be several. */
function splits(table: Table, choice: Choice): Layout[] {
  const { body, columns, hasHeadings, blocks } = table;
  const { role, tested, outcomes = [] } = choice;
  const isAcross = role === "count" && outcomes.length === 0;
  const used = new Set([...tested, ...outcomes].map(({ index }) => index));
  const isListedOnce = outcomes.length > 0 && outcomes.every(isDistinct);
  const unused = isListedOnce ? [] : columns.filter(({ index }) => !used.has(index));
  const hasManyInRow = outcomes.length === 0 && (tested.length > 1 || tested[0]?.values.length > body.length);
  const isTerm = (column: Column) => tested[0]?.hint === "total" && column.hint === "none" && holdsValues(column);
  const names = unused.filter((column) => holdsNames(column, body.length, hasManyInRow) && !isTerm(column));
  const isLong = (hasHeadings && body.length > 1) || role === "count" || body.length >= FEWEST_APART;
  const isWide = isAcross || (role === "throws" && !hasHeadings && tested.length >= FEWEST_APART);
  const ways: [Split, boolean][] = [
    ["blocks", blocks > 1 && !isListedOnce],
    ["columns", tested.length > 1 && isLong && !isAcross],
    ["rows", body.length > 1 && isWide && names.length === 0],
    ["pooled", true],
  ];
  const owners = hinted(names, "die", "owner");
  const byName = [...owners, ...unhinted(names, "die", "owner")].slice(0, 3);
  return [
    ...byName.map((column) => layoutOf(table, choice, "names", column)),
    ...ways.filter(([, isLikely]) => isLikely).map(([split]) => layoutOf(table, choice, split)),
  ];
}

/** A column for each die, when their total is under test and the sheet does not give it. */
function addedUp(table: Table): Layout[] {
  const tested = unnumbered(table);
  const [first] = tested;
  const { outcomes } = table.sheet;
  // No total of several dice starts at 1.
  const isOfOneDie = outcomes.has(1) && !outcomes.has(0) && tested.every(({ strays }) => strays === 0);
  if (tested.length < 2 || isOfOneDie || table.body.length < 2) return [];
  if (sumAmong(tested) || hinted(tested, "total").length > 0) return [];
  const totalIn = (row: number) => tested.reduce((total, { values }) => total + Number(values[row]), 0);
  const isPossibleTotal = first.values.every((_, row) => outcomes.has(totalIn(row)));
  return isPossibleTotal ? [layoutOf(table, { role: "throws", tested }, "added")] : [];
}

function layoutsOf(table: Table): Layout[] {
  if (table.body.length === 0) return [];
  const counts = firstWithAny(countsAcross(table), tallies(table));
  const saysCounts = counts.some(
    ({ tested, outcomes = [] }) => tested[0]?.hint === "count" && outcomes.every((column) => listsOnce(table, column)),
  );
  const isAcross = counts.length > 0 && !counts[0].outcomes;
  // Under outcomes across the top, a few counts that happen to be small are not throws.
  const fitsThrows = ({ tested }: Choice) => !isAcross || tested.length >= counts[0].tested.length;
  // A list of throws may run on beside a short tally.
  const outrunsTally = ({ tested }: Choice) => tested[0].values.length > 2 * counts[0].tested[0].values.length;
  const throws = hasOnlyFaces(table) ? [] : throwColumns(table).filter(saysCounts ? outrunsTally : fitsThrows);
  const layouts = [...counts, ...throws].flatMap((choice) => splits(table, choice));
  return [...(saysCounts || isAcross ? [] : addedUp(table)), ...layouts];
}

/** With no layout that the dice could give, the plainest one shows what is wrong. */
function lastResort(table: Table): Layout[] {
  if (hasOnlyFaces(table)) {
    const counts: Choice = { role: "count", tested: hinted(table.columns, "count"), outcomes: table.numeric };
    return counts.tested.length > 0 ? [layoutOf(table, counts, "pooled")] : [];
  }
  const tested = firstWithAny(unnumbered(table), table.numeric);
  return tested.length > 0 ? [layoutOf(table, { role: "throws", tested }, "pooled")] : [];
}

export function likelyLayouts(sheet: Sheet): Layout[] {
  const tables = headingRows(sheet).map((headingRow) => narrowed(tableOf(sheet, { headingRow })));
  const [first, second = []] = tables.map(layoutsOf);
  // If a row of numbers heads counts that are no throws, it is not a row of throws itself.
  const strays = tables[0].numeric.reduce((total, column) => total + column.strays, 0);
  const layouts = first.length > 0 && strays > 1 ? first : [...first, ...second];
  return firstWithAny(layouts, lastResort(tables[tables.length - 1])).slice(0, MOST_READINGS);
}
