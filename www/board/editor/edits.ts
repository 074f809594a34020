// Changes to a board file. Each gives a new file, and leaves the old one for undo.

import type { BoardFile, Card, Jump, Square } from "longrun";
import { neededFormat } from "#page";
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

/** The change that names a square in one edition. An empty name takes that edition's away. */
export function withName({ names }: Square, edition: string, name: string): Square {
  const named = Object.entries({ ...names, [edition]: name }).filter(([, name]) => name);
  return { names: named.length > 0 ? Object.fromEntries(named) : undefined };
}

/** The file with these squares, and every reference to a square passed through `renumber`. */
function renumbered(file: BoardFile, squares: Square[], renumber: (square: number) => number): BoardFile {
  const follow = <T extends { move?: Jump }>(item: T): T =>
    typeof item.move === "object" && "to" in item.move ? { ...item, move: { to: renumber(item.move.to) } } : item;
  const followThrows = ({ throws, ...square }: Square): Square =>
    throws ? { ...square, throws: throws.map(({ faces, to }) => ({ faces, to: renumber(to) })) } : square;
  return {
    ...file,
    jailSquare: file.jailSquare === undefined ? undefined : renumber(file.jailSquare),
    squares: squares.map(follow).map(followThrows),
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

export function withDeckRenamed(file: BoardFile, name: string, newName: string): BoardFile {
  const decks = Object.entries(file.decks ?? {}).map(([deck, cards]) => [deck === name ? newName : deck, cards]);
  return {
    ...file,
    decks: Object.fromEntries(decks),
    squares: file.squares.map((square) => (square.draw === name ? { ...square, draw: newName } : square)),
  };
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
  return `{\n${Object.entries({ ...file, format: neededFormat(file) })
    .filter(([, value]) => value !== undefined)
    .map(spell)
    .join(",\n")}\n}\n`;
}
