// The likely layouts of a sheet. Headings narrow the choice, but wherever two layouts stay possible, both are offered.

import { type Column, followsFrom, holdsNames, holdsValues, isDistinct, namesDice, sumAmong } from "./columns";
import type { Layout, Role, Split } from "./layout";
import { headingRows, type Sheet, unmarked } from "./sheet";
import {
  type Choice,
  FEWEST_APART,
  firstWithAny,
  hinted,
  MOST_READINGS,
  narrowed,
  type Table,
  tableOf,
  unhinted,
} from "./table";
import { countsAcross, countsInOrder, listsOnce, tallies } from "./tallies";
import { hasOnlyFaces, resultColumns, throwColumns, unnumbered, withImpossibleColumns } from "./throw-columns";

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
  // Words that lead a row of throws, or a tally that lists its results again, are the name of that die.
  const isLabel = (column: Column) =>
    !holdsValues(column) && (hasManyInRow ? column.index < tested[0].index : role === "count");
  const isDerived = (column: Column) => role === "throws" && !hasManyInRow && followsFrom(column, tested[0], body);
  const candidates = unused.filter((column) => holdsNames(column, body.length, hasManyInRow));
  const names = candidates.filter((column) => (namesDice(column) || isLabel(column)) && !isDerived(column));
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

/** Bare counts come first if the numbers cannot be throws. */
function withCountsInOrder(table: Table, others: Layout[]): Layout[] {
  const found = countsInOrder(table);
  const isLabelled = others.some(({ roles }) => roles.includes("count"));
  if (!found || isLabelled) return others;
  const layout = layoutOf(table, found.choice, found.split);
  const couldBeThrows = found.choice.tested.every(({ strays }) => strays === 0);
  return couldBeThrows ? [...others.slice(0, MOST_READINGS - 1), layout] : [layout, ...others];
}

function layoutsOf(table: Table): Layout[] {
  if (table.body.length === 0) return [];
  if (table.sheet.isLog) return resultColumns(table).flatMap((choice) => splits(table, choice));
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
  const strays = counts.length === 0 && throws.length > 0 ? withImpossibleColumns(table) : [];
  // A tally accounts for bare numbers of which none could be a throw.
  const isRival = ({ tested }: Choice) =>
    counts.length === 0 || table.hasHeadings || tested.some((column) => column.strays < column.values.length);
  const layouts = [...counts, ...throws.filter(isRival), ...strays].flatMap((choice) => splits(table, choice));
  return saysCounts || isAcross ? layouts : [...addedUp(table), ...layouts];
}

/** With no layout that the dice could give, the plainest one shows what is wrong. */
function lastResort(table: Table): Layout[] {
  if (hasOnlyFaces(table)) {
    const counts: Choice = { role: "count", tested: hinted(table.columns, "count"), outcomes: table.numeric };
    return counts.tested.length > 0 ? [layoutOf(table, counts, "pooled")] : [];
  }
  const tested = firstWithAny(unnumbered(table), unhinted(table.numeric, "count"));
  return tested.length > 0 ? [layoutOf(table, { role: "throws", tested }, "pooled")] : [];
}

export function likelyLayouts(sheet: Sheet): Layout[] {
  if (sheet.isBrokenJson) return [unmarked(sheet)];
  const tables = headingRows(sheet).map((headingRow) => narrowed(tableOf(sheet, { headingRow })));
  const [first, second = []] = tables.map(layoutsOf);
  // If a row of numbers heads counts that are no throws, it is not a row of throws itself.
  const strays = tables[0].numeric.reduce((total, column) => total + column.strays, 0);
  const layouts = first.length > 0 && strays > 1 ? first : [...first, ...second];
  if (sheet.isLog) return layouts.slice(0, MOST_READINGS);
  const plainest = tables[tables.length - 1];
  return withCountsInOrder(plainest, firstWithAny(layouts, lastResort(plainest))).slice(0, MOST_READINGS);
}
