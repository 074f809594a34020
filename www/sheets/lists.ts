// Throws as people type them: in sentences, after labels, or aligned by spaces. No delimiter parts these into cells.

import type { Outcomes } from "./cells";
import type { Row } from "./rows";

const SAMPLE_ROWS = 200;
const SEPARATORS = /[\s;]+|[,:](?:\s+|$)/;
/** `Die 1: 4`. The colon of `Mon 10:04` ends no label. */
const LABELLED = /^(?=[^:]*\p{L})([^:]+?)(?::\s+|(?<!\d):)(\S.*)$/u;
/** `My rolls were 4`, or `Player 1`. */
const WORDS_THEN_NUMBER = /^(\p{L}.*[\s(=])([-+]?\d+)$/u;
const NUMBERED_TITLE = /^[^\d:]+ \d+:?$/;
const FULL_STOP = /(?<=\d)[.!]{1,3}$/;
const LAST_AND = /(?<=^|\d )(?:and|e|&) (?=[-+]?\d+$)/;

const isValueOf = (outcomes: Outcomes) => (cell: string) => outcomes.in(cell).length > 0;

function commonest(numbers: number[]): number | undefined {
  const tally = new Map<number, number>();
  for (const number of numbers) tally.set(number, (tally.get(number) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Without the `and` before its last throw, or the full stop after it. */
function withBareEnd(row: Row): Row {
  const last = row.cells[row.cells.length - 1];
  const bare = last.replace(FULL_STOP, "").replace(LAST_AND, "");
  return row.isComment || bare === last ? row : { ...row, cells: row.cells.with(-1, bare) };
}

/** Frees the first throw of `Rolls: 4, 2, 6` from the words that share its cell. */
function splitLeadIns(rows: Row[], outcomes: Outcomes): Row[] {
  const isValue = isValueOf(outcomes);
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ isComment }) => !isComment);
  const headedWidths = new Set(sample.filter(({ cells }) => !cells.some(isValue)).map(({ cells }) => cells.length));
  const leadIns = sample.map(({ cells }) => WORDS_THEN_NUMBER.exec(cells[0])?.[1]);
  const isNumberedName = (words: string) =>
    !words.trim().includes(" ") && leadIns.indexOf(words) < leadIns.lastIndexOf(words);
  return rows.map((row) => {
    const [first, ...rest] = row.cells;
    if (rest.length === 0 || isValue(first) || !isValue(rest[0]) || headedWidths.has(row.cells.length)) return row;
    const [, label, labelled] = LABELLED.exec(first) ?? [];
    if (label && isValue(labelled)) return { ...row, cells: [label, labelled, ...rest] };
    const [, words, number] = WORDS_THEN_NUMBER.exec(first) ?? [];
    if (!words || rest.length < 2 || isNumberedName(words)) return row;
    return { ...row, cells: [words.trim(), number, ...rest], sureFrom: 2 };
  });
}

/** The words of a line that the delimiter left whole. A label is one word, whatever numbers it holds. */
function wordsOf({ cells, isComment }: Row): string[] {
  if (cells.length > 1 || isComment) return [];
  const [, label = "", rest = cells[0]] = LABELLED.exec(cells[0]) ?? [];
  return [label, ...rest.split(SEPARATORS)].filter(Boolean);
}

/** Splits at spaces the lines that are lists of throws, or rows of an aligned table. */
function splitAtSpaces(rows: Row[], outcomes: Outcomes): Row[] {
  const isValue = isValueOf(outcomes);
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => [...wordsOf(row), ...row.cells].some(isValue));
  const usualWords = commonest(sample.map((row) => wordsOf(row).length));
  // Between lines of bare throws, `Session 1` is a title.
  const isMostlyBare = sample.filter(({ cells }) => cells.every(isValue)).length >= sample.length / 2;
  const isTitle = ({ cells }: Row) => isMostlyBare && NUMBERED_TITLE.test(cells[0]);
  // As pandas prints a table, its rows are numbered from 0 under no heading.
  const headsIndex = (index: number) =>
    [0, 1, 2].every((step) => rows[index + 1 + step]?.cells[0].startsWith(`${step} `));
  return rows.map((row, index) => {
    const words = wordsOf(row);
    const isOneOutcome = outcomes.in(row.cells[0]).length === 1 && outcomes.in(row.cells[0]).every(outcomes.has);
    if (words.length < 2 || isOneOutcome || isTitle(row)) return row;
    const values = words.filter(isValue).length;
    if (values === 0 && words.length + 1 === usualWords && headsIndex(index)) return { ...row, cells: ["", ...words] };
    if (values <= words.length / 2 && words.length !== usualWords) return row;
    const afterWords = words.findLastIndex((word) => !isValue(word)) + 1;
    return { ...row, cells: words, sureFrom: words.length - afterWords > 2 ? afterWords : 0 };
  });
}

export function splitLists(rows: Row[], outcomes: Outcomes): Row[] {
  const bare = rows.map(withBareEnd);
  return splitAtSpaces(splitLeadIns(bare, outcomes), outcomes);
}
