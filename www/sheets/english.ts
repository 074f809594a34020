// A reading in English, for `readThrows`. The page's catalogues word the same data, and the English one uses these.

const MOST_LISTED = 4;
const MOST_QUOTED = 40;

const quoted = (text: string) => `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”`;

function columns(names: string[]): string {
  if (names.length <= MOST_LISTED) return new Intl.ListFormat("en-GB").format(names);
  return `${names.length} columns, from ${names[0]} to ${names.at(-1)}`;
}

export const english = {
  column: (heading: string, number: number) => (heading ? quoted(heading) : `column ${number}`),
  throws: (names: string[]) => `Throws in ${columns(names)}.`,
  list: "A list of throws.",
  tally: (outcomes: string[], counts: string[]) => `Results in ${columns(outcomes)}, counted in ${columns(counts)}.`,
  across: "Results across the top, with counts beneath.",
  inOrder: "How often each result came up, in order from the lowest.",
  pooled: "All are pooled.",
  names: (column: string) => `Each value of ${column} is tested apart.`,
  splits: {
    columns: "Each column is tested apart.",
    rows: "Each row is tested apart.",
    blocks: "Each block of rows is tested apart.",
    added: "Each row is added up.",
  },
  only: (column: string, value: string) => `Only the rows where ${column} is ${quoted(value)}.`,
  unused: (names: string[]) => `The numbers in ${columns(names)} are not used.`,
  unread: (rows: number): string =>
    rows === 1
      ? "1 row has an unknown or unreadable cell, which is left out."
      : `${rows} rows have unknown or unreadable cells, which are left out.`,
  test: {
    column: (number: number) => `Column ${number}`,
    line: (line: number) => `Line ${line}`,
    fromLine: (line: number) => `From line ${line}`,
  },
  faults: {
    count: (line: number, cell: string) =>
      `Line ${line}: ${quoted(cell)} is not a count. Correct it, or leave the row out.`,
    outcome: (line: number, cell: string) =>
      `Line ${line}: ${quoted(cell)} is not one result. Correct it, or leave the row out.`,
    unlabelled: (line: number, cell: string) =>
      `Line ${line}: the count ${quoted(cell)} is of no result. Add the result, or leave the row out.`,
    separator: (line: number, cell: string) =>
      `Line ${line}: ${quoted(cell)} may be thousands or a decimal. Write the counts with no separator.`,
    digits: (line: number, cell: string) =>
      `Line ${line}: these dice cannot give ${quoted(cell)}. If it is several throws, add spaces between them.`,
    length: (line: number) =>
      `Line ${line}: there must be one count for each result of the dice, with 0 for any that never came up.`,
    json: () => "These records are not valid JSON. Look for a missing bracket, a stray comma or single quotes.",
  },
};

export type Wording = typeof english;
