// A tally too wide for its page: faces 1 to 10 over their counts, then 11 to 20 over theirs.

import type { Outcomes } from "./cells";
import { filled, type Row } from "./rows";

/** Fewer results than this fit on one line, and could be in order by chance. */
const FEWEST_WRAPPED = 8;

const isEven = (_: Row, index: number) => index % 2 === 0;

/** With such a tally as two long rows. Any other sheet stays as it is. */
export function unwrapped(rows: Row[], outcomes: Outcomes): Row[] {
  const valuesOf = ({ cells }: Row) => cells.flatMap((cell) => outcomes.in(cell));
  if (outcomes.size < FEWEST_WRAPPED || rows.length > outcomes.size) return rows;
  const start = rows.findIndex((row) => valuesOf(row).length > 2);
  const table = rows.slice(start);
  if (start < 0 || table.length < 4 || table.length % 2 === 1) return rows;
  const faceRows = table.filter(isEven);
  const countRows = table.filter((row, index) => !isEven(row, index));
  const faces = faceRows.flatMap(valuesOf);
  const countsUp = faces.every((face, index) => outcomes.has(face) && face === Number(faces[0]) + index);
  const isAligned = faceRows.every((row, index) => filled(row).length === filled(countRows[index]).length);
  if (faces.length !== outcomes.size || !countsUp || !isAligned) return rows;
  const labels = filled(table[0]).length - valuesOf(table[0]).length;
  const repeatsLabels = table.every((row, index) =>
    filled(row).every((cell, column) => column >= labels || cell === filled(table[index % 2])[column]),
  );
  const joined = ([first, ...rest]: Row[]): Row => ({
    line: first.line,
    cells: [...filled(first), ...rest.flatMap((row) => filled(row).slice(labels))],
  });
  return repeatsLabels ? [...rows.slice(0, start), joined(faceRows), joined(countRows)] : rows;
}
