import Papa from "papaparse";
import { separators } from "../words/format";

export type Cell = string | number | undefined;

/** A spreadsheet would run such a text as a formula. An apostrophe in front keeps it text. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Quoted in every locale, so that a spreadsheet which splits on another of these keeps the text whole. */
const ANY_DELIMITER = /[,;\t]/;

/** The last digits of a float are rounding. A chance short of 1 stays short of it. */
function withoutNoise(number: number): number {
  if (Number.isInteger(number)) return number;
  const rounded = Number(number.toPrecision(Math.abs(number) < 1e6 ? 12 : 15));
  return number < 1 ? Math.min(rounded, 0.999999999999) : rounded;
}

function written(cell: Cell, decimal: string): string {
  if (typeof cell === "string") return FORMULA.test(cell) ? `'${cell}` : cell;
  return Number.isFinite(cell) ? String(withoutNoise(cell as number)).replace(".", decimal) : "";
}

/**
 * CSV as the reader's spreadsheet expects it. Unless it `continues` another part, it starts with the byte-order mark
 * that tells Excel it is UTF-8.
 */
export function toCsv(rows: Cell[][], { continues = false } = {}): string {
  const { decimal, group } = separators();
  // The Swiss, who group digits with an apostrophe, have decimal points and yet semicolons.
  const delimiter = decimal === "," || /['’]/.test(group) ? ";" : ",";
  const line = (row: Cell[]) => {
    const quotes = row.map((cell) => typeof cell === "string" && ANY_DELIMITER.test(cell));
    return `${Papa.unparse([row.map((cell) => written(cell, decimal))], { delimiter, quotes })}\n`;
  };
  return (continues ? "" : "\uFEFF") + rows.map(line).join("");
}
