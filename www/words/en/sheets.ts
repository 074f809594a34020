import { whole } from "../../ui/format";
import { abridged } from "../grammar";
import { counted, list, plural, throws } from "./grammar";

const MOST_LISTED = 4;

const quoted = (text: string) => `“${abridged(text)}”`;
const rows = counted("row", "rows");
const columns = (names: string[]) =>
  names.length > MOST_LISTED ? `${whole(names.length)} columns, from ${names[0]} to ${names.at(-1)}` : list(names);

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
  workbook: "It is a workbook. Copy its cells and paste them here, or save it as CSV and load that.",
  empty: "It is empty.",
  noThrows: "No throws were found. Check the dice above, or say in the table what each column holds.",

  which: "This can be read in more than one way. Which is meant?",
  confirm: "Some cells could not be read, and are marked below. Test the rest?",
  offer: (description: string, count: number) => `${description} (${throws(count)})`,

  reading: {
    column: (heading: string, number: number) => (heading ? quoted(heading) : `column ${whole(number)}`),
    throws: (names: string[]) => `Throws in ${columns(names)}.`,
    tally: (outcomes: string[], counts: string[]) => `Results in ${columns(outcomes)}, counted in ${columns(counts)}.`,
    across: "Results across the top, with counts beneath.",
    pooled: "All are pooled.",
    names: (column: string) => `Each value of ${column} is tested apart.`,
    splits: {
      columns: "Each column is tested apart.",
      rows: "Each row is tested apart.",
      blocks: "Each block of rows is tested apart.",
      added: "Each row is added up.",
    },
    only: (column: string, value: string) => `Only the rows where ${column} is ${quoted(value)}.`,
    unread: (count: number) =>
      plural(count, {
        one: "1 row has an unknown or unreadable cell, which is left out.",
        other: `${whole(count)} rows have unknown or unreadable cells, which are left out.`,
      }),
    one: (name: string, description: string) => `${name}: ${description}`,
  },
  test: {
    column: (number: number) => `Column ${whole(number)}`,
    line: (line: number) => `Line ${whole(line)}`,
    fromLine: (line: number) => `From line ${whole(line)}`,
    more: (count: number) => `Only the first ${whole(count)} are shown. Keep fewer rows or columns to see the others.`,
  },
  faults: {
    count: (line: number, cell: string) =>
      `Line ${whole(line)}: ${quoted(cell)} is not a count. Correct it, or leave the row out.`,
    outcome: (line: number, cell: string) =>
      `Line ${whole(line)}: ${quoted(cell)} is not one result. Correct it, or leave the row out.`,
    unlabelled: (line: number, cell: string) =>
      `Line ${whole(line)}: the count ${quoted(cell)} is of no result. Add the result, or leave the row out.`,
    separator: (line: number, cell: string) =>
      `Line ${whole(line)}: ${quoted(cell)} may be thousands or a decimal. Write the counts with no separator.`,
  },

  table: {
    label: "Your sheet",
    line: "Line",
    why: "Left out",
    role: (column: number) => `What column ${whole(column)} holds`,
    roles: { ignored: "Not used", throws: "Throws", outcome: "Result", count: "Count", name: "Which die" },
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
