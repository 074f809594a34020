// From text to rows of cells.

import Papa from "papaparse";
import type { Outcomes } from "./cells";

export interface Row {
  /** Where it starts in the text, from 1. */
  line: number;
  cells: string[];
  isComment?: boolean;
  /** Written as `6: 20`, which is not two throws. */
  isPair?: boolean;
}

/** In order of preference: a comma may also be a decimal mark. */
const DELIMITERS = ["\t", ";", "|", ","];
const NO_CHARACTER = "\0";
const SAMPLE_CHARACTERS = 50_000;
/** A heading may start with `#,`, and a cell with `#N/A`. Rules and fences of Markdown count as comments. */
const COMMENT = /^\s*(#(?!\s*[,;\t|]|\S+!|N\/[AD]| of )|\/\/|```|sep=.$|[-=|:+ ]*[-=]{3}[-=|:+ ]*$)/;
const PAIR = /([-+]?\d+)(?:\s*(?:[:=x×→]|[-=]>)\s*|\s+-\s+)(\d+(?:[.,]\d{3})*)/gi;
const QUOTED_OR_TALLY_MARKS = /"[^"]*"|\|{2,}/g;
const BRACKETED_LIST = /[[{]\s*([-\d][-\d,\s]*)[\]}]/g;
const SEPARATORS = /[\s;]+|[,:](?:\s+|$)/;

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

function delimiterOf(text: string, outcomes: Outcomes): string {
  const unquoted = text.slice(0, SAMPLE_CHARACTERS).replace(QUOTED_OR_TALLY_MARKS, "0");
  const lines = unquoted.split("\n").filter((line) => line.trim() && !COMMENT.test(line));
  const figures = lines.filter((line) => /\d/.test(line));
  const isOneThrow = (line: string) =>
    outcomes.in(line.trim()).length === 1 && outcomes.in(line.trim()).every(outcomes.has);
  if (outcomes.hasFractions && figures.every(isOneThrow)) return NO_CHARACTER;
  const sample = figures.length > lines.length / 2 ? figures : lines;
  const uses = DELIMITERS.map((delimiter) => sample.filter((line) => line.includes(delimiter)).length);
  const most = Math.max(...uses);
  return most > sample.length / 4 ? DELIMITERS[uses.findIndex((count) => count >= most * 0.75)] : NO_CHARACTER;
}

const tidy = (cell: string) =>
  cell
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^'(?=[-+]?\d)|^="(.*)"$/, "$1");

function parse(text: string, delimiter: string): Row[] {
  const quoted = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // A stray quotation mark would swallow the rows after it.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: true }) : quoted;
  let next = 1;
  return data.map((cells) => {
    const [line, whole] = [next, cells.join(delimiter)];
    next += whole.split("\n").length;
    if (COMMENT.test(whole)) return { line, cells: [cells.filter(Boolean).join(delimiter)], isComment: true };
    return { line, cells: cells.map((cell) => tidy(cell).replace(/^"(.*)"$/, "$1")) };
  });
}

/** A line of nothing but pairs becomes a row for each. */
function splitPairs(row: Row): Row[] {
  const text = row.cells.join(" ");
  if (row.isComment || /[^\s,;]/.test(text.replace(PAIR, ""))) return [row];
  return [...text.matchAll(PAIR)].map(([, left, right]) => ({ line: row.line, cells: [left, right], isPair: true }));
}

function commonest(numbers: number[]): number | undefined {
  const tally = new Map<number, number>();
  for (const number of numbers) tally.set(number, (tally.get(number) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Splits the lines that the delimiter left whole, if they are lists of throws or rows of a table aligned by spaces. */
function splitLoose(rows: Row[], outcomes: Outcomes): Row[] {
  const isValue = (word: string) => outcomes.in(word).length > 0;
  const wordsOf = ({ cells, isComment }: Row) =>
    cells.length > 1 || isComment ? [] : cells[0].split(SEPARATORS).filter(Boolean);
  const sample = rows.slice(0, 200).filter((row) => [...wordsOf(row), ...row.cells].some(isValue));
  const usualWords = commonest(sample.map((row) => wordsOf(row).length));
  return rows.map((row) => {
    const words = wordsOf(row);
    const isOneOutcome = outcomes.in(row.cells[0]).length === 1 && outcomes.in(row.cells[0]).every(outcomes.has);
    if (words.length < 2 || isOneOutcome) return row;
    const isList = words.filter(isValue).length > words.length / 2;
    return isList || words.length === usualWords ? { ...row, cells: words } : row;
  });
}

/** The rows that are not blank. */
export function readRows(text: string, outcomes: Outcomes): Row[] {
  const unified = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(BRACKETED_LIST, "$1");
  const rows = parse(unified, delimiterOf(unified, outcomes)).filter((row) => row.cells.some(Boolean));
  return splitLoose(rows.flatMap(splitPairs), outcomes);
}
