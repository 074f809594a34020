// From text to rows of cells.

import Papa from "papaparse";
import type { Outcomes } from "./cells";
import { splitLists } from "./lists";

export interface Row {
  /** Where it starts in the text, from 1. */
  line: number;
  cells: string[];
  isComment?: boolean;
  /** Written as `6: 20`, which is not two throws. */
  isPair?: boolean;
  /** A number in a cell before this one may be part of the wording, as in `Table 2, 4, 6`. */
  sureFrom?: number;
}

/** Failing these, Papa takes the comma, which may also be a decimal mark. */
const DELIMITERS = ["\t", ";", "|"];
const NO_CHARACTER = "\0";
const SAMPLE_CHARACTERS = 50_000;
/** A heading may start with `#,`, and a cell with `#N/A`. Rules and fences of Markdown count as comments. */
const COMMENT = /^\s*(#(?!\s*[,;\t|]|\S+!|N\/[AD]| of )|\/\/|```|sep=.$|[-=|:+ ]*[-=]{3}[-=|:+ ]*$)/;
const PAIR = /([-+]?(?<!\d)\d+)(?:\s*(?:[:=x×→]|[-=]>)\s*|\s+-\s+)(\d+(?:[.,]\d{3}(?![\d:=]))*)/gi;
const QUOTED_OR_TALLY_MARKS = /"[^"]*"|\|{2,}/g;
const BRACKETED_LIST = /[[{]\s*([-\d][-\d,\s]*)[\]}]/g;
/** `(4, 2, 6)`, or `c(4, 2, 6)` in R. */
const TUPLE = /(?:\bc)?\((-?\d+(?:, *-?\d+){2,})\)/g;
/** `{"1": 12}` or `Counter({1: 12})`. */
const PRINTED_TALLY = /(?:Counter\()?\{([-\d\s,"']+:[-\d\s,"':]+)\}\)?/g;
/** R starts each line of a list with the place of its first item. */
const PRINTED_PLACE = /^ *\[\d+\](?= +-?\d)/gm;
/** Set apart from another number by something else, the comma of `1,012` is no delimiter. */
const THOUSANDS_APART = /(?:\d +|[:=→>] *| - )[1-9]\d{0,2}(?:,\d{3})+(?![\d,])|^ *[1-9]\d{0,2}(?:,\d{3})+ +(?=\d)/gm;

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

function delimiterOf(text: string, outcomes: Outcomes): string {
  const unquoted = text.slice(0, SAMPLE_CHARACTERS).replace(QUOTED_OR_TALLY_MARKS, "0");
  const ungrouped = unquoted.replace(THOUSANDS_APART, (numbers) => numbers.replaceAll(",", ""));
  const lines = ungrouped.split("\n").filter((line) => line.trim() && !COMMENT.test(line));
  const figures = lines.filter((line) => /\d/.test(line));
  const isOneThrow = (line: string) =>
    outcomes.in(line.trim()).length === 1 && outcomes.in(line.trim()).every(outcomes.has);
  if (outcomes.hasFractions && figures.every(isOneThrow)) return NO_CHARACTER;
  const body = figures.length > lines.length / 2 ? figures : lines;
  // The middle third, which is clear of titles and totals.
  const sample = body.slice(Math.floor(body.length / 3), Math.ceil((2 * body.length) / 3)).join("\n");
  const { delimiter } = Papa.parse(sample, { delimitersToGuess: DELIMITERS, preview: 1 }).meta;
  const isUsed = body.filter((line) => line.includes(delimiter)).length > body.length / 4;
  return isUsed ? delimiter : NO_CHARACTER;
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
function splitPairs(row: Row, delimiter: string): Row[] {
  const text = row.cells.join(delimiter === "," ? "," : " ");
  if (row.isComment || /[^\s,;]/.test(text.replace(PAIR, ""))) return [row];
  return [...text.matchAll(PAIR)].map(([, left, right]) => ({ line: row.line, cells: [left, right], isPair: true }));
}

/** The rows that are not blank. Lines must end in a line feed. */
export function readRows(text: string, outcomes: Outcomes): Row[] {
  const unified = text
    .replace(PRINTED_TALLY, (_, pairs: string) => pairs.replace(/["']/g, ""))
    .replace(PRINTED_PLACE, "")
    .replace(TUPLE, "$1")
    .replace(BRACKETED_LIST, "$1");
  const delimiter = delimiterOf(unified, outcomes);
  const rows = parse(unified, delimiter).filter((row) => row.cells.some(Boolean));
  const paired = rows.flatMap((row) => splitPairs(row, delimiter));
  return splitLists(paired, outcomes);
}
