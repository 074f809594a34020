// Changes to a board file. Each gives a new file, and leaves the old one for undo.

import type { BoardFile, Card, Jump, Square } from "longrun";
import { words } from "../../words";

export const blankBoard = (): BoardFile => ({
  format: 1,
  name: words.board.editor.blankName,
  dice: "2d6",
  squares: Array.from({ length: 20 }, (_, index) =>
    index === 0 ? { name: words.board.editor.blankStart, icon: "flag" } : {},
  ),
});

export function withSquare(file: BoardFile, index: number, changes: Square): BoardFile {
  return { ...file, squares: file.squares.with(index, { ...file.squares[index], ...changes }) };
}

/** The file with these squares, and every reference to a square passed through `renumber`. */
function renumbered(file: BoardFile, squares: Square[], renumber: (square: number) => number): BoardFile {
  const follow = <T extends { move?: Jump }>(item: T): T =>
    typeof item.move === "object" && "to" in item.move ? { ...item, move: { to: renumber(item.move.to) } } : item;
  return {
    ...file,
    jailSquare: file.jailSquare === undefined ? undefined : renumber(file.jailSquare),
    squares: squares.map(follow),
    decks:
      file.decks && Object.fromEntries(Object.entries(file.decks).map(([name, cards]) => [name, cards.map(follow)])),
  };
}

export function withNewSquare(file: BoardFile, index: number): BoardFile {
  return renumbered(file, file.squares.toSpliced(index, 0, {}), (square) => (square >= index ? square + 1 : square));
}

/** Whatever led to the removed square leads to the one that follows it, but that does not become the jail. */
export function withoutSquare(file: BoardFile, index: number): BoardFile {
  const last = file.squares.length - 2;
  const heir = index <= last ? index : file.race ? last : 0;
  const rest = index === file.jailSquare ? withJail(file, undefined) : file;
  return renumbered(rest, file.squares.toSpliced(index, 1), (square) =>
    square === index ? heir : square - Number(square > index),
  );
}

export function withDeck(file: BoardFile, name: string, cards: Card[]): BoardFile {
  return { ...file, decks: { ...file.decks, [name]: cards } };
}

/** The squares that drew from it do nothing any more. */
export function withoutDeck(file: BoardFile, name: string): BoardFile {
  const decks = Object.fromEntries(Object.entries(file.decks ?? {}).filter(([deck]) => deck !== name));
  return {
    ...file,
    decks,
    squares: file.squares.map((square) => (square.draw === name ? { ...square, draw: undefined } : square)),
  };
}

export function withJail(file: BoardFile, jailSquare: number | undefined): BoardFile {
  return {
    ...file,
    jailSquare,
    rules: jailSquare === undefined ? { ...file.rules, doublesToJail: undefined, leaveJail: undefined } : file.rules,
  };
}

/** JSON with a square to a line, which is easy to read and to compare. */
export function boardText(file: BoardFile): string {
  const spell = ([key, value]: [string, unknown]) =>
    `  "${key}": ${key === "squares" ? `[\n${file.squares.map((square) => `    ${JSON.stringify(square)}`).join(",\n")}\n  ]` : JSON.stringify(value)}`;
  return `{\n${Object.entries(file)
    .filter(([, value]) => value !== undefined)
    .map(spell)
    .join(",\n")}\n}\n`;
}
