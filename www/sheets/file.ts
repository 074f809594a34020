// From a file's bytes to the text of its sheets. It is fetched when a file is picked.

import readWorkbook from "read-excel-file/universal";
import { decoderFor } from "../../lib/decode";
import { asText } from "./records";

export interface Worksheet {
  name: string;
  text: string;
}

type Opened = { worksheets: Worksheet[] } | { refusal: "empty" | "notText" | "otherWorkbook" | "brokenWorkbook" };

const WORKBOOK = /\.xls[xm]$/i;
const OTHER_WORKBOOK = /\.(xlsb?|ods|numbers)$/i;

async function worksheetsOf(bytes: Uint8Array): Promise<Worksheet[] | undefined> {
  const workbook = await readWorkbook(bytes).catch(() => undefined);
  return workbook?.map(({ sheet, data }) => ({ name: sheet, text: asText(data) }));
}

/** Gives at least one worksheet, and none that is empty. */
export async function openSheets({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<Opened> {
  if (OTHER_WORKBOOK.test(name)) return { refusal: "otherWorkbook" };
  // Digits read alike in Windows-1252, so a sheet is not refused for the accents of its headings.
  const all = WORKBOOK.test(name)
    ? await worksheetsOf(bytes)
    : [{ name, text: decoderFor(bytes, { fatal: false }).decode(bytes) }];
  if (!all) return { refusal: "brokenWorkbook" };
  if (all.some(({ text }) => text.includes("\0"))) return { refusal: "notText" };
  const worksheets = all.filter(({ text }) => text.trim());
  return worksheets.length > 0 ? { worksheets } : { refusal: "empty" };
}
