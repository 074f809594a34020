import { english } from "../../sheets/english";
import { whole } from "../format";
import { counted, list, throws } from "./grammar";

const rows = counted("row", "rows");

export const sheets = {
  dice: "Dice that you threw",
  diceHint: "Any dice will do: d20, 2d6, 4dF, or d10-1 for a die marked 0 to 9.",
  source: "Where the throws come from",
  sources: { taps: "Tap them in", sheet: "Paste or load" },

  taps: {
    label: "Tap each result as you throw it",
    tooMany: "These dice have too many results for buttons. Type the throws under “Paste or load”.",
    soFar: (count: number, latest: string[]) => `${throws(count)}, ending ${latest.join(", ")}.`,
    takeBack: "Take back the last",
    clear: "Start again",
    cleared: (count: number) => `Cleared ${throws(count)}.`,
    notStored: "This browser's storage is blocked or full, so these throws will not survive a reload.",
  },

  paste: "Throws: a list, a tally, or cells copied from a spreadsheet",
  load: "Load a file",
  clear: "Clear the sheet",
  cleared: "The sheet was cleared.",
  replaced: "The earlier sheet was replaced.",
  notLoaded: (file: string, why: string) => `${file} was not loaded. ${why}`,
  notPasted: (megabytes: number) => `That was not pasted. It is over the limit of ${whole(megabytes)} MB.`,
  refusals: {
    empty: "It is empty.",
    notText: "It is not text, or its encoding is not UTF-8. Save it as CSV in UTF-8, or as .xlsx.",
    otherWorkbook: "Only .xlsx workbooks open here. Save it as .xlsx or CSV, or copy its cells and paste them.",
    brokenWorkbook: "It is damaged, locked with a password, or not an .xlsx workbook.",
  },
  backToEarlier: "Test the earlier sheet",
  worksheet: "Worksheet",
  noThrows:
    "No column holds plain results, with no dice or bonuses around them. Check the dice above, or say in the table what each column holds.",

  which: "This can be read in more than one way. Which is meant?",
  confirm: "Some cells could not be read, and are marked below. Test the rest?",
  areCounts: "There are as many numbers as the dice have results. Are they counts?",
  offer: (description: string, count: number) => `${description} (${throws(count)})`,

  reading: english,
  moreTests: (count: number) =>
    `Only the first ${whole(count)} are shown. Keep fewer rows or columns to see the others.`,

  table: {
    label: "Your sheet",
    line: "Line",
    why: "Left out",
    role: (column: number) => `What column ${whole(column)} holds`,
    roles: {
      ignored: "Not used",
      throws: "Throws",
      outcome: "Result",
      count: "Count",
      inOrder: "Counts in order",
      name: "Which die",
    },
    counts: (line: number) => `Count line ${whole(line)}`,
    split: "Test",
    splits: {
      pooled: "Everything together",
      columns: "Each column apart",
      rows: "Each row apart",
      names: "Each die apart",
      blocks: "Each block apart",
      added: "Each row's total",
    },
    headingRow: "Headings",
    noHeadings: "None",
    keepColumn: "Keep only rows by",
    keepAll: "Keep all rows",
    keepValue: "With the value",
    anyValue: "Any",
    blank: "(blank)",
    moreColumns: (shown: number, all: number) => `Only the first ${whole(shown)} of ${whole(all)} columns are shown.`,
    onlyOmitted: "Show only what is left out",
    omitted: (reasons: [reason: string, count: number][]) =>
      `Left out: ${list(reasons.map(([reason, count]) => `${reason.toLowerCase()} (${rows(count)})`))}.`,
    reasons: {
      title: "Title",
      headings: "Headings",
      comment: "Comment",
      summary: "Total or summary",
      filtered: "Another value",
      unticked: "Unticked",
      blank: "Blank cell",
      unknown: "Unknown cell",
      unreadable: "Unreadable cell",
    },
  },
};
