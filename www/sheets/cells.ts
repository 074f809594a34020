// What one cell of a sheet holds. A sheet may come from any locale, so no format of numbers is assumed.

import type { Value } from "longrun";
import { faceIn } from "./headings";

const DECIMAL = /^[-+]?\d+([.,]\d+)?(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3})*([.,]0{1,2})?$/;
/** As in `12 (10%)`. */
const SHARE = /(?<=\d) ?\([\d.,]+ ?%\)$/;
const WHOLE_NUMBERS = /^[-+]?\d+([\s,;]+[-+]?\d+)+$/;
const UNKNOWN = /^(-+|—|\?+|\.+|#.+[!?]|#?n[/.]?[ad]\.?|nan|null|none|unknown|missing|cocked|sconosciuto|nullo)$/i;
const DATE_OR_TIME = /^\d{1,4}[-/.:]\d|^\d{1,2}[- ]\p{L}{3,}[- ]\d|^\p{L}{3,} \d{1,2},? \d{4}/u;
/** Fewer digits than this are more likely one wrong number than several throws. */
const SHORTEST_RUN = 3;

/** Said of a throw that nobody saw. */
export const isUnknown = (cell: string): boolean => UNKNOWN.test(cell);
export const hasShare = (cell: string): boolean => SHARE.test(cell);
export const isDateOrTime = (cell: string): boolean => DATE_OR_TIME.test(cell) && numbersIn(cell).length === 0;

/** The numbers that a cell could mean: `1.000` is a thousand, or one. */
export function numbersIn(written: string): number[] {
  const cell = written.replace(SHARE, "");
  const asGrouped = GROUPED.test(cell) ? [Number(cell.replace(/[.,]0{1,2}$|[.,'’ ]/g, ""))] : [];
  const asDecimal = DECIMAL.test(cell) ? [Number(cell.replace(",", ".")) || 0] : [];
  return [...asGrouped, ...asDecimal];
}

/** The counts that a cell could mean. */
export const countsIn = (cell: string): number[] =>
  numbersIn(cell).filter((number) => Number.isSafeInteger(number) && number >= 0);

/** The counts in a cell that may list several. */
export function listedCountsIn(cell: string): number[] {
  const counts = (WHOLE_NUMBERS.test(cell) ? cell.split(/[\s,;]+/) : [cell]).map((part) => countsIn(part)[0]);
  const [single] = countsIn(cell);
  if (single !== undefined) return [single];
  return counts.every((count) => count !== undefined) ? counts : [];
}

/** In lower case, and with every accent lost, as in a Windows-1252 file that is read as UTF-8. */
const blurred = (text: string) => text.toLowerCase().replace(/\P{ASCII}+/gu, "\uFFFD");

/** The possible results of the dice under test, and which of them a cell names. */
export class Outcomes {
  readonly #possible: Set<Value>;
  /** By spelling. One that several outcomes share names none. */
  readonly #texts = new Map<string, string | undefined>();
  /** A long sheet holds the same few cells over and over. */
  readonly #read = new Map<string, Value[]>();
  readonly #mostDigits: number;
  readonly inOrder: Value[];
  readonly hasFractions: boolean;
  readonly hasNegatives: boolean;

  constructor(outcomes: Iterable<Value>) {
    this.#possible = new Set(outcomes);
    this.inOrder = [...this.#possible];
    const numbers = this.inOrder.filter((value) => typeof value === "number");
    this.hasFractions = !numbers.every(Number.isInteger);
    this.hasNegatives = numbers.some((value) => value < 0);
    this.#mostDigits = numbers.reduce((most, value) => Math.max(most, value.toFixed().length), 0);
    for (const text of this.inOrder.filter((value) => typeof value === "string")) {
      for (const spelling of new Set([text.toLowerCase(), blurred(text)])) {
        this.#texts.set(spelling, this.#texts.has(spelling) ? undefined : text);
      }
    }
  }

  get size(): number {
    return this.#possible.size;
  }

  has = (value: Value): boolean => this.#possible.has(value);

  /** Whether these could be throws or counts. Means have fractions, and expected counts are all alike. */
  couldBeRaw = (values: Value[]): boolean =>
    values.every(Number.isInteger) && (values.every(this.has) || new Set(values).size > 1);

  /** The throws written in a cell, possible or not: usually one, and none if it is other text. */
  in = (cell = ""): Value[] => {
    const values = this.#read.get(cell) ?? this.#parse(cell);
    this.#read.set(cell, values);
    return values;
  };

  /** Digits that are too many for a slip of the pen, and so are throws with nothing between them. */
  runOfDigitsIn(cell: string): string | undefined {
    if (cell.length < SHORTEST_RUN || this.in(cell).every(this.has)) return undefined;
    const isOfFaces = (digits: string) => this.#mostDigits === 1 && [...digits].map(Number).every(this.has);
    const isRun = (digits: string) => digits.length > this.#mostDigits + SHORTEST_RUN || isOfFaces(digits);
    return cell.split(/[\s,;]+/).find((part) => part.length >= SHORTEST_RUN && /^\d+$/.test(part) && isRun(part));
  }

  /** As `in`, for a heading or label, which may be `Face 6`. */
  labelled = (label = ""): Value[] => (this.in(label).length > 0 ? this.in(label) : this.in(faceIn(label)));

  #parse(cell: string): Value[] {
    if (this.#possible.has(cell)) return [cell];
    const text = this.#texts.get(cell.includes("\uFFFD") ? blurred(cell) : cell.toLowerCase());
    if (text !== undefined) return [text];
    const numbers = numbersIn(cell);
    if (numbers.length > 0) return [numbers.find(this.has) ?? numbers[0]];
    return WHOLE_NUMBERS.test(cell) ? cell.split(/[\s,;]+/).map(Number) : [];
  }
}
