// The columns that could hold single throws.

import { isDateOrTime } from "./cells";
import {
  type Column,
  followsFrom,
  holdsValues,
  isNumbering,
  isPossible,
  listsFaces,
  rises,
  sumAmong,
  totalsOf,
} from "./columns";
import { isBonus } from "./headings";
import { DICE_WITH_BONUS } from "./log";
import { type Choice, FEWEST_APART, firstWithAny, hinted, type Table, unhinted } from "./table";

/** Whether its only numbers are the faces of a tally, whose counts cannot be read. */
export function hasOnlyFaces({ numeric, columns, sheet }: Table): boolean {
  const [faces] = numeric;
  const others = columns.filter(({ index, cells }) => index !== faces?.index && cells.length > 0);
  if (numeric.length !== 1 || others.length === 0) return false;
  const isListed = listsFaces(faces, sheet.outcomes);
  if (hinted(others, "count", "derived", "total").length > 0) return isListed || isNumbering(faces);
  return faces.index < others[0].index && faces.values.length >= FEWEST_APART && rises(faces);
}

/** The columns that could hold throws, leaving aside one that numbers the rows. */
export function unnumbered(table: Table): Column[] {
  const { numeric, hasHeadings, body } = table;
  if (body.every(({ isPair }) => isPair)) return numeric.slice(1);
  const isIndex = (column: Column, place: number) =>
    isNumbering(column) && (place === 0 || (hasHeadings && column.values.length >= FEWEST_APART));
  const rest = numeric.filter((column, place) => !isIndex(column, place));
  const despiteHeadings = hinted(rest, "record").filter(isPossible);
  return firstWithAny(
    unhinted(rest, "record", "owner", "count"),
    numeric.length === 1 ? unhinted(numeric, "count") : despiteHeadings,
  );
}

/** In a typed list each cell is a column. One such as `6x` is tested too, so that it is reported. */
function listedColumns({ columns, numeric }: Table): Column[] {
  const isMistyped = ({ index, cells }: Column) =>
    cells.some((cell) => (index > numeric[0].index ? /\d/ : /^\W*\d+\D?$/).test(cell) && !isDateOrTime(cell));
  return columns.filter((column) => holdsValues(column) || isMistyped(column));
}

/** The columns, and also those of them that cannot be part of a sentence's wording. */
function withSure({ body, hasHeadings }: Table, tested: Column[]): Column[][] {
  const sureFrom = body.reduce((last, row) => Math.max(last, row.sureFrom ?? 0), 0);
  const sure = tested.filter(({ index }) => index >= sureFrom);
  return hasHeadings || sure.length === tested.length ? [tested] : [tested, sure];
}

/** Totals that include a bonus are no throws, even if the dice could give every one of them. */
function addsBonuses({ columns }: Table): boolean {
  const holdsBonuses = ({ heading, cells }: Column) =>
    cells.some((cell) => (isBonus(heading) ? /[1-9]/ : DICE_WITH_BONUS).test(cell));
  return columns.some(holdsBonuses);
}

const isLooseList = ({ hasHeadings, body }: Table) =>
  !hasHeadings && body.length < FEWEST_APART && !body.every(({ isPair }) => isPair);

export function throwColumns(table: Table): Choice[] {
  const { numeric, body } = table;
  const all = unnumbered(table);
  const isOfTheseDice = ({ heading }: Column) => totalsOf(heading) === table.sheet.outcomes.size;
  const notOfOthers = all.filter((column) => isOfTheseDice(column) || Number.isNaN(totalsOf(column.heading)));
  const candidates = all.some(isOfTheseDice) ? notOfOthers : all;
  const sum = sumAmong(candidates);
  const totals = candidates.filter((column) => column === sum || column.hint === "total");
  const single = candidates.filter((column) => !totals.includes(column));
  const possible = single.filter(isPossible);
  const results = hinted(possible, "outcome");
  const isDerived = (column: Column) => results.length > 0 && followsFrom(column, results[0], body);
  const others = unhinted(possible, "outcome").filter((column) => !isDerived(column));
  const possibleTotals = addsBonuses(table) ? [] : totals.filter(isPossible);
  // A column headed "Result" that the dice cannot give means the wrong dice, not that another column is meant.
  const misfits = results.length + possibleTotals.length > 0 ? [] : hinted(single, "outcome");
  const isLoose = isLooseList(table);
  const isCovered = isLoose && (candidates.length === numeric.length || numeric.length > 2);
  const everything = isLoose ? listedColumns(table) : [];
  const sets = isCovered
    ? [everything]
    : [...possibleTotals.map((total) => [total]), results, others, misfits, everything];
  const offered = sets.flatMap((tested) => withSure(table, tested));
  return offered.filter((tested) => tested.length > 0).map((tested) => ({ role: "throws", tested }));
}

/** With no headings to say what they are, impossible numbers may be throws of other dice than were named. */
export function withImpossibleColumns(table: Table): Choice[] {
  if (table.hasHeadings || isLooseList(table)) return [];
  const tested = unnumbered(table);
  return tested.every(isPossible) || sumAmong(tested) ? [] : [{ role: "throws", tested }];
}

/** In a log, only a heading can say that a column holds what was thrown, and not a bonus or a total with one. */
export function resultColumns(table: Table): Choice[] {
  const { numeric, sheet } = table;
  const isHeaded = ({ hint, heading }: Column) =>
    hint === "outcome" || hint === "die" || totalsOf(heading) === sheet.outcomes.size;
  const isPlain = (column: Column) => isPossible(column) && column.values.length >= column.cells.length;
  const results = numeric.filter((column) => isHeaded(column) && isPlain(column));
  const totals = hinted(numeric, "total").filter((column) => isPlain(column) && column.strays === 0);
  return firstWithAny(results, addsBonuses(table) ? [] : totals).map((column) => ({
    role: "throws",
    tested: [column],
  }));
}
