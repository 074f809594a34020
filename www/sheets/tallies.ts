// The columns that could hold counts.

import { listedCountsIn } from "./cells";
import {
  asFaces,
  type Column,
  holdsCounts,
  holdsNames,
  holdsValues,
  isNumbering,
  isPossible,
  listsFaces,
  namesDice,
  rises,
  sumAmong,
} from "./columns";
import { isBareNumber } from "./headings";
import type { Split } from "./layout";
import type { Row } from "./rows";
import { runAlong } from "./sheet";
import { type Choice, firstWithAny, hinted, MOST_READINGS, type Table, unhinted } from "./table";

/** Outcomes across the top, and counts beneath. */
export function countsAcross({ sheet, frame, columns }: Table): Choice[] {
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
export function listsOnce({ body, columns, blocks }: Table, outcome: Column): boolean {
  if (outcome.values.length <= new Set(outcome.values).size * blocks) return true;
  const isOnceWithin = ({ index }: Column) =>
    new Set(body.map(({ cells }) => `${cells[index]}\n${cells[outcome.index]}`)).size === body.length;
  const labels = columns.filter((column) => !holdsValues(column) || namesDice(column));
  return labels.some((names) => holdsNames(names, body.length, false) && isOnceWithin(names));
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
export function tallies(table: Table): Choice[] {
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

/** As many numbers as there are outcomes, in all or in each row or column, may be counts with no labels. */
export function countsInOrder({
  sheet: { outcomes },
  body,
  numeric,
}: Table): { choice: Choice; split: Split } | undefined {
  const tested = unhinted(numeric, "record", "owner");
  const areResults = tested.some((column) => column.hint === "outcome" && column.strays === 0);
  const numbersRows = (column: Column) => body.length > 2 && column.strays === 0 && isNumbering(column);
  const hasLabels = tested.some(numbersRows) || body.some(({ isPair }) => isPair);
  if (outcomes.size < 2 || tested.length === 0 || areResults || hasLabels) return undefined;
  const choice: Choice = { role: "inOrder", tested };
  const lengthOf = (cells: string[]) => cells.reduce((total, cell) => total + listedCountsIn(cell).length, 0);
  const isWholeRow = ({ cells }: Row) => lengthOf(cells) === outcomes.size;
  if (lengthOf(tested.flatMap(({ cells }) => cells)) === outcomes.size) return { choice, split: "pooled" };
  if (body.every(isWholeRow) && runAlong(body[0], outcomes).length === 0) return { choice, split: "rows" };
  const isWholeColumn = (column: Column) => lengthOf(column.cells) === outcomes.size && !listsFaces(column, outcomes);
  return tested.every(isWholeColumn) ? { choice, split: "columns" } : undefined;
}
