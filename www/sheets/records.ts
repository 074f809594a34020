// JSON and the cells of a workbook, rewritten as text with tabs, so that every sheet is read in one way.

import Papa from "papaparse";

type Fields = Record<string, unknown>;

const FENCE_OR_COMMENT = /^(```|\/\/|#).*/gm;
const RECORDS = /^[\s[]*\{\s*["']?\p{L}/u;

const isRecord = (value: unknown): value is Fields => Object(value) === value && !Array.isArray(value);

export const asText = (rows: unknown[][]): string => Papa.unparse(rows, { delimiter: "\t", newline: "\n" });

/** One JSON value, or else a list of those on each line. */
function parsed(text: string): unknown {
  const lines = () => text.trim().split(/\s*\n\s*/);
  for (const json of [text, `[${lines().join()}]`]) {
    try {
      return JSON.parse(json);
    } catch {}
  }
  return undefined;
}

/** A field within a field is named after both, and a list goes in one cell. */
function cellsOf(value: unknown, name = ""): [name: string, cell: string][] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => cellsOf(inner, `${name} ${key}`.trim()));
  if (!Array.isArray(value)) return [[name, String(value ?? "")]];
  const cells = new Map<string, string>();
  for (const [inner, cell] of value.flatMap((item) => cellsOf(item, name))) {
    cells.set(inner, cells.has(inner) ? `${cells.get(inner)} ${cell}` : cell);
  }
  return [...cells];
}

function tableOf(records: Fields[]): unknown[][] {
  const rows = records.map((record) => new Map(cellsOf(record)));
  const headings = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return [headings, ...rows.map((row) => headings.map((heading) => row.get(heading)))];
}

function rowsOf(json: unknown): unknown[][] | undefined {
  if (Array.isArray(json)) {
    if (json.every(isRecord)) return tableOf(json);
    return json.map((item) => (Array.isArray(item) ? item : [item]));
  }
  if (!isRecord(json)) return undefined;
  const fields = Object.entries(json);
  const lists = fields.filter(([, value]) => Array.isArray(value)) as [string, unknown[]][];
  if (lists.length === 0) return undefined;
  const remarks = fields.filter(([, value]) => !Array.isArray(value)).flatMap(([key, value]) => cellsOf(value, key));
  const body = lists.length === 1 ? rowsOf(lists[0][1]) : lists.map(([key, list]) => [key, ...list]);
  return [...remarks.map(([key, cell]) => [`# ${key}: ${cell}`]), ...(body ?? [])];
}

/**
 * A JSON list as a table, with a column for each field of its records. Any other text stays as it is, but for records
 * that are not valid JSON, which give `undefined`.
 */
export function withoutJson(text: string): string | undefined {
  const bare = text.replace(FENCE_OR_COMMENT, "");
  if (!/^\s*[[{]/.test(bare)) return text;
  const json = parsed(bare);
  if (json === undefined) return RECORDS.test(bare) ? undefined : text;
  const rows = rowsOf(json);
  return rows ? asText(rows) : text;
}
