// Changes to a board file. Each gives a new file, and leaves the old one for undo.

import type { BoardFile, Card, Square } from "longrun";
import { newestFormat } from "#page";
import { words } from "../../words";

export type Shape = "loop" | "race";

/** A race starts as a child would play it: with one die, and no exact throw to finish. */
export function blankBoard(shape: Shape, count: number): BoardFile {
  const said = words.editor;
  const squares: Square[] = Array.from({ length: count }, () => ({}));
  const blank = { format: newestFormat(), name: said.blankName };
  squares[0] = { name: said.blankStart, icon: "flag" };
  if (shape === "loop") return { ...blank, dice: "2d6", squares };
  return { ...blank, dice: "d6", race: { overshoot: "win" }, squares: squares.with(-1, { name: said.blankFinish }) };
}

export function withSquare(file: BoardFile, index: number, changes: Square): BoardFile {
  return { ...file, squares: file.squares.with(index, { ...file.squares[index], ...changes }) };
}

/** The change that names a square in one edition. An empty name takes that edition's away. */
export function withName({ names }: Square, edition: string, name: string): Square {
  const named = Object.entries({ ...names, [edition]: name }).filter(([, name]) => name);
  return { names: named.length > 0 ? Object.fromEntries(named) : undefined };
}

export function withDeck(file: BoardFile, name: string, cards: Card[]): BoardFile {
  return { ...file, decks: { ...file.decks, [name]: cards } };
}

export function withDeckRenamed(file: BoardFile, name: string, newName: string): BoardFile {
  const decks = Object.entries(file.decks ?? {}).map(([deck, cards]) => [deck === name ? newName : deck, cards]);
  return {
    ...file,
    moveBy: file.moveBy === name ? newName : file.moveBy,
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
  const squares = file.squares.map((square) => `    ${JSON.stringify(square)}`);
  const spelt = (key: string, value: unknown) =>
    key === "squares" ? `[\n${squares.join(",\n")}\n  ]` : JSON.stringify(value);
  const entries = Object.entries({ ...file, format: newestFormat() }).filter(([, value]) => value !== undefined);
  return `{\n${entries.map(([key, value]) => `  "${key}": ${spelt(key, value)}`).join(",\n")}\n}\n`;
}
