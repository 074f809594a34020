// Reads the throws of a physical die, as people type them and as spreadsheets save them.

import { dsvFormat } from "d3-dsv";
import type { Counts } from "longrun";

/** One way to understand the text. */
export interface Reading {
  description: string;
  counts: Counts;
}

interface Row {
  line: number;
  cells: string[];
}

const COUNT_HEADING = /count|times|freq|tally|occur|seen|observed|anzahl|^n$/i;
const FACE_HEADING = /face|result|value|outcome|side|pips|score/i;
const DATE_HEADING = /date|datum|day|when|^time(stamp)?$/i;
const NUMBERS = /^[-+]?\d[\d.,' ]*(e[-+]?\d+)?$|^[-+]?\d+(\s+[-+]?\d+)+$/i;
const PAIR = /^([-+]?\d+)\s*[:=x×]\s*(\d+)$/i;

const isNumeric = (cell: string) => NUMBERS.test(cell);

function wholeNumber(cell = "", line: number): number {
  // 1.080 can only be thousands, but 1.000 may be one.
  const isAmbiguous = /^\d+[.,]000$/.test(cell);
  const plain = /^\d{1,3}([.,' ]\d{3})+$/.test(cell) ? cell.replace(/\D/g, "") : cell.replace(",", ".");
  if (isNumeric(cell) && !isAmbiguous && Number.isSafeInteger(Number(plain))) return Number(plain);
  const found = cell ? `“${cell.slice(0, 40)}”` : "nothing";
  throw new Error(
    `Line ${line}: expected a whole number${isAmbiguous ? " with no separator" : ""}, but found ${found}.`,
  );
}

function readRows(text: string): Row[] {
  const lines = text
    .normalize("NFKC")
    .replace(/^\uFEFF/, "")
    .replace(/[−–]/g, "-")
    .split(/\r\n|\r|\n/);
  const figures = lines
    .filter((line) => /\d/.test(line))
    .slice(-2)
    .join("");
  const format = dsvFormat(["\t", ";", "|"].find((delimiter) => figures.includes(delimiter)) ?? ",");
  const rows = lines.map((line, index) => ({
    line: index + 1,
    cells: (format.parseRows(line.trimEnd())[0] ?? []).map((cell) => cell.trim()),
  }));
  const filled = rows.filter(
    ({ cells }) => cells.some(Boolean) && !/^((totals?|sum)\b|```)/i.test(cells.find(Boolean) ?? ""),
  );
  const margin = filled.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Number.POSITIVE_INFINITY,
  );
  const trimmed = filled.map(({ line, cells }) => ({
    line,
    cells: cells.slice(margin, cells.findLastIndex(Boolean) + 1),
  }));
  // Spaces separate numbers only where nothing else does.
  const isSpaced = trimmed.every(({ cells }) => cells.length === 1 || !cells.some(isNumeric));
  return trimmed.map(({ line, cells }) => ({
    line,
    cells: isSpaced && cells.length === 1 && isNumeric(cells[0]) ? cells[0].split(/\s+/) : cells,
  }));
}

function list(description: string, faces: number[]): Reading {
  const counts = new Map<number, number>();
  for (const face of faces) counts.set(face, (counts.get(face) ?? 0) + 1);
  return { description, counts: [...counts] };
}

function pairs(description: string, faces: number[], times: number[]): Reading[] {
  const isSound = new Set(faces).size === faces.length && times.every((count) => count >= 0);
  return isSound ? [{ description, counts: faces.map((face, index) => [face, times[index]]) }] : [];
}

const column = (rows: Row[], index: number) => rows.map(({ line, cells }) => wholeNumber(cells[index], line));
const countsUp = (numbers: number[]) => numbers.every((number, index) => number === numbers[0] + index);

/** What the headings say, if they say enough. */
function byHeadings(headings: string[], rows: Row[]): Reading[] {
  const times = headings.findIndex((heading) => COUNT_HEADING.test(heading));
  const face = headings.findIndex((heading, index) => index !== times && FACE_HEADING.test(heading));
  const date = headings.findIndex((heading) => DATE_HEADING.test(heading));
  const named = face < 0 && times < 0 && date >= 0 && headings.length === 2 ? 1 - date : face;
  if (times < 0)
    return named < 0 || headings.length < 2 ? [] : [list(`The column “${headings[named]}”`, column(rows, named))];
  const faces = named < 0 && headings.length === 2 ? 1 - times : named;
  if (faces < 0) return [];
  const negative = rows.find(({ line, cells }) => wholeNumber(cells[times], line) < 0);
  if (negative) throw new Error(`Line ${negative.line}: a count cannot be negative.`);
  const counts = column(rows, times);
  return [{ description: "Face and count", counts: column(rows, faces).map((face, index) => [face, counts[index]]) }];
}

function byShape(rows: Row[], headings: string[]): Reading[] {
  const [first, second] = rows;
  const isGrid = rows.every(({ cells }) => cells.length === first.cells.length);
  if (isGrid && rows.length === 2 && !isNumeric(first.cells[0])) {
    return byShape(
      rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) })),
      [],
    );
  }
  if (!first.cells.every((cell) => !cell || isNumeric(cell))) {
    // Beside dates or notes, any column of numbers could hold the throws.
    const columns = [...first.cells.keys()].filter((index) => rows.some(({ cells }) => isNumeric(cells[index] ?? "")));
    return columns.map((index) => list(`Column ${headings[index] || index + 1} as throws`, column(rows, index)));
  }
  const across = ({ line, cells }: Row) => cells.filter(Boolean).map((cell) => wholeNumber(cell, line));
  const readings = [list("Every number is one throw", rows.flatMap(across))];
  if (isGrid && rows.length > 1 && first.cells.length === 2) {
    const [left, right] = [column(rows, 0), column(rows, 1)];
    readings.unshift(...pairs("Each line is a face and its count", left, right));
    if (countsUp(left)) readings.push(list("Each line is a throw's number and its face", right));
  } else if (isGrid && rows.length === 2 && first.cells.length > 2 && countsUp(across(first))) {
    readings.unshift(...pairs("Faces on one line, and their counts on the next", across(first), across(second)));
  }
  return readings;
}

const isData = (cell: string) => isNumeric(cell) || PAIR.test(cell);

/** The first row after any titles and headings, or -1. */
function firstThrows(rows: Row[]): number {
  const plain = rows.findIndex(({ cells }) => cells.every((cell) => !cell || isData(cell)));
  let start = plain >= 0 ? plain : rows.findIndex(({ cells }) => cells.some(isData));
  // A row with a slip in it is no heading, and must not be passed over as one.
  const width = rows[start]?.cells.length;
  const isHeadings = (row?: Row) => width > 1 && row?.cells.length === width && !/\d/.test(row.cells.join(""));
  const isSlip = (index: number) =>
    rows[index].cells.some(isData) || (isHeadings(rows[index - 1]) && /\d/.test(rows[index].cells.join("")));
  while (start > 0 && isSlip(start - 1)) start--;
  return start;
}

/**
 * The likely readings of `text`, for a die numbered 1 to `faces`. More than one means that the user
 * must choose. Throws an error that names the line if there is none.
 */
export function readThrows(text: string, faces: number): Reading[] {
  const all = readRows(text);
  const start = firstThrows(all);
  if (start < 0) {
    if (all.length > 0) throw new Error("There are no throws here: expected whole numbers.");
    return [];
  }
  const [rows, headings] = [all.slice(start), all[start - 1]?.cells ?? []];
  const slip = all
    .slice(0, start)
    .find(
      ({ cells }) =>
        cells.flatMap((cell) => cell.split(/\s+/)).filter((word) => /^\d{1,2}$/.test(word)).length > 1 ||
        /^\d+$/.test(cells[0]),
    );
  if (slip)
    wholeNumber(
      slip.cells.flatMap((cell) => cell.split(/\s+/)).find((word) => !isNumeric(word)),
      slip.line,
    );
  if (PAIR.test(rows[0].cells[0])) {
    const split = rows.flatMap(({ line, cells }) =>
      cells.map((cell) => ({ line, cells: PAIR.exec(cell)?.slice(1) ?? [cell] })),
    );
    return byHeadings(["face", "count"], split);
  }
  const headed = byHeadings(headings.length === 1 && rows[0].cells.length > 1 ? twoWords(headings[0]) : headings, rows);
  const readings = headed.length > 0 ? headed : byShape(rows, headings);
  const possible = readings.filter(({ counts }) =>
    counts.every(([face, times]) => times === 0 || (Number(face) >= 1 && Number(face) <= faces)),
  );
  return possible.length > 0 ? possible : readings.slice(0, 1);
}

/** Headings with only a space between them, as opposed to a title. */
function twoWords(line: string): string[] {
  const words = line.split(/\s+/);
  return words.length === 2 && FACE_HEADING.test(line) && COUNT_HEADING.test(line) ? words : [];
}
