import { csvFormatRows } from "d3-dsv";

export type Cell = string | number | undefined;

/** A spreadsheet would run such a text as a formula. An apostrophe in front keeps it text. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

function safe(cell: Cell): string {
  if (typeof cell === "string") return FORMULA.test(cell) ? `'${cell}` : cell;
  return Number.isFinite(cell) ? String(cell) : "";
}

/** Unless it `continues` another part, it starts with the byte-order mark that tells Excel it is UTF-8. */
export function toCsv(rows: Cell[][], { continues = false } = {}): string {
  return `${continues ? "" : "\uFEFF"}${csvFormatRows(rows.map((row) => row.map(safe)))}\n`;
}
