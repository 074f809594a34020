/** What comes with Longrun as data is written in English. */
export const presets = {
  /** Whose names the squares have, unless a link says otherwise. */
  edition: "us" as "us" | "it",
  /** Of a board, square, group, deck, card or compared entry. */
  name: (name: string): string => name,
  /** The dice text of an example, or a name in it. */
  example: (text: string): string => text,
};
