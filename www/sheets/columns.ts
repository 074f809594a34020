// What the cells of each column are like.

import type { Value } from "longrun";
import { countsIn, hasShare, isDateOrTime, isUnknown, type Outcomes } from "./cells";
import { type Hint, hintOf, isSides, namesDie } from "./headings";
import type { Row } from "./rows";

export interface Column {
  index: number;
  heading: string;
  hint: Hint;
  /** Those that are neither blank nor unknown. */
  cells: string[];
  values: Value[];
  /** How many of the values the dice cannot give. */
  strays: number;
}

/** A few impossible values are slips of the pen, which must be reported rather than rule a column out. */
const SLIPS = 0.05;
const MOST_NAMES = 30;
/** Two real dice would hardly repeat so many results without sharing one. */
const SURE_REPEATS = 6;
/** `expected 20` or `20 expected`, but not `expected in 120 throws`. */
const FIGURE_REMARK = /^(\p{L}+\W+\d|[\d.,]+ \p{L}+$)/u;

export function columnsOf(body: Row[], headings: string[], outcomes: Outcomes): Column[] {
  const cellsByColumn: string[][] = [];
  for (const { cells } of body) {
    for (const [index, cell] of cells.entries()) {
      cellsByColumn[index] ??= [];
      if (outcomes.in(cell).length > 0 || (cell && !isUnknown(cell))) cellsByColumn[index].push(cell);
    }
  }
  return cellsByColumn.map((cells, index) => {
    const heading = headings[index] ?? "";
    const values = cells.flatMap((cell) => outcomes.in(cell));
    const strays = values.filter((value) => !outcomes.has(value)).length;
    const column: Column = { index, heading, hint: "none", cells, values, strays };
    return heading ? { ...column, hint: confirmedHint(column, outcomes) } : column;
  });
}

/** Without brackets that only remark on the cells: `Count (expected 20)`, or `Count (%)` over `12 (10%)`. */
function gistOf({ heading, cells }: Column): string {
  const [, gist, remark] = /^([^(]+)\((.*)\)$/.exec(heading) ?? [];
  const isRemark = gist && (FIGURE_REMARK.test(remark) || cells.some(hasShare));
  return isRemark && !cells.every((cell) => cell === cells[0]) ? gist : heading;
}

/** What the heading suggests, unless the cells say otherwise. No die is left out for its name alone. */
function confirmedHint(column: Column, outcomes: Outcomes): Hint {
  const { heading, cells, values } = column;
  const hint = hintOf(gistOf(column));
  // Dice of several sizes have even numbers of sides.
  if (isSides(heading) && listsFaces(column, outcomes) && values.some((value) => Number(value) % 2)) return "outcome";
  if (hint === "serial") return isPossible(column) && isJumbled(column) ? "none" : "record";
  if (hint !== "derived" && hint !== "statistic") return hint;
  // Over words, `Chi` is Italian for "who".
  if (cells.length > 0 && !cells.some((cell) => /\d/.test(cell))) return /^chi$/i.test(heading) ? "owner" : "none";
  return hint === "statistic" && holdsValues(column) && outcomes.couldBeRaw(values) ? "none" : "derived";
}

/** The same column, with labels such as `Face 6` read as outcomes. */
export function asFaces(column: Column, outcomes: Outcomes): Column {
  if (holdsValues(column)) return column;
  const values = column.cells.flatMap((cell) => outcomes.labelled(cell));
  return { ...column, values, strays: values.filter((value) => !outcomes.has(value)).length };
}

export const holdsValues = ({ values, cells }: Column): boolean =>
  values.length > 0 && values.length >= cells.length / 2;

export const isPossible = ({ values, strays }: Column): boolean =>
  strays <= Math.max(1, values.length * SLIPS) && strays < values.length / 2;

export const isDistinct = ({ values }: Column): boolean => new Set(values).size === values.length;

export const rises = ({ values }: Column): boolean =>
  values.length > 1 && values.every((value, index) => index === 0 || Number(value) > Number(values[index - 1]));

/** Whether it goes both up and down often, as throws do. */
function isJumbled({ values }: Column): boolean {
  const steps = values.slice(1).map((value, index) => Number(value) - Number(values[index]));
  const [ups, downs] = [steps.filter((step) => step > 0).length, steps.filter((step) => step < 0).length];
  return Math.min(ups, downs) > values.length / 4;
}

/** Whether it looks like the results of a tally: each of them once, or several in order with some skipped. */
export function listsFaces(column: Column, outcomes: Outcomes): boolean {
  const { values, strays } = column;
  const skips = values.length >= 4 && Number(values.at(-1)) - Number(values[0]) >= values.length;
  return strays === 0 && isDistinct(column) && (values.length === outcomes.size || (skips && rises(column)));
}

/** Whether it numbers its rows. Throws seldom rise for long, and hardly ever from 1 by ones. */
export function isNumbering(column: Column): boolean {
  const { values } = column;
  const isFromStart = Number(values[0]) <= 1 && values.at(-1) === Number(values[0]) + values.length - 1;
  return rises(column) && (isFromStart || values.length >= 5);
}

export const holdsCounts = ({ cells, hint }: Column): boolean =>
  hint === "count" || cells.filter((cell) => countsIn(cell).length > 0).length > cells.length * 0.75;

/** Whether it could tell groups of rows apart. A name may stand once if its row holds many throws. */
export function holdsNames(column: Column, rows: number, mayStandOnce: boolean): boolean {
  const { cells, hint, index } = column;
  const names = new Set(cells).size;
  if (names < 2 || (names === rows && !mayStandOnce)) return false;
  if (hint === "owner" || hint === "die") return true;
  if (hint !== "none" || names > MOST_NAMES || cells.some(isDateOrTime)) return false;
  if (holdsValues(column)) return names <= rows / 3;
  return index === 0 || cells.length > rows / 2;
}

/** Whether its heading or its cells say that its names are those of dice or their owners. */
export function namesDice(column: Column): boolean {
  const { hint, heading, cells } = column;
  if (hint === "owner" || hint === "die") return true;
  return !holdsValues(column) && (namesDie(heading) || [...new Set(cells)].every(namesDie));
}

/** Whether it is worked out from the results, as "odd or even" is: each result comes with one name, again and again. */
export function followsFrom(names: Column, results: Column, body: Row[]): boolean {
  const pairs = new Set(body.map(({ cells }) => `${cells[names.index]}\n${cells[results.index]}`));
  const distinct = new Set(body.map(({ cells }) => `${cells[results.index]}`));
  return pairs.size === distinct.size && body.length - distinct.size >= SURE_REPEATS;
}

/** The column that is, in every row, the sum of those just before it. */
export function sumAmong(columns: Column[]): Column | undefined {
  const sum = columns.at(-1);
  const terms = columns.slice(0, -1);
  if (!sum || terms.length < 2 || sum.values.length < 3) return undefined;
  const totalIn = (row: number) => terms.reduce((total, { values }) => total + Number(values[row]), 0);
  return sum.values.every((value, row) => value === totalIn(row)) ? sum : undefined;
}

/** How many totals a name such as `2d6` stands for, or NaN if it is no name of dice. */
export function totalsOf(name: string): number {
  const [, dice, faces] = /^(\d*)d(\d+)$/i.exec(name) ?? [];
  return Number(dice || 1) * (Number(faces) - 1) + 1;
}

/** The value by which a column such as `d4, d6, d20` names the dice under test. */
export function nameOfDice({ cells, heading, hint }: Column, outcomes: Outcomes): string | undefined {
  const names = [...new Set(cells)];
  const sizes = names.map((name) => totalsOf(isSides(heading) && /^\d+$/.test(name) ? `d${name}` : name));
  const matching = names.filter((_, index) => sizes[index] === outcomes.size);
  const isOfDice = !(isSides(heading) && hint === "outcome") && names.length > 1 && sizes.every(Number.isFinite);
  return isOfDice && matching.length === 1 ? matching[0] : undefined;
}
