// Going between dice and cards. Each leaves behind the rules that only the other can have.

import type { BoardFile, Card, Square } from "longrun";
import { groupsOf } from "../store/naming";
import { withDeck } from "./edits";

const COLOURS = Object.entries({ red: "#e0524a", yellow: "#f4cf48", green: "#58b068", blue: "#5b9be0" });
const COLOUR_DECK = "colours";
const COPIES = { single: 4, double: 1 };
const USUAL_DIE = "d6";

export function movedByDice(file: BoardFile): BoardFile {
  const squares = file.squares.map((square) => ({ ...square, leaveOn: undefined }));
  return { ...file, moveBy: undefined, dice: USUAL_DIE, squares };
}

export function movedByCards(file: BoardFile, moveBy: string): BoardFile {
  if (file.moveBy !== undefined) return { ...file, moveBy };
  const withoutThrow = <T extends Card | Square>(item: T): T => ({
    ...item,
    move: item.move === "throw" ? undefined : item.move,
    rentPerPip: undefined,
  });
  const squares = file.squares.map((square) => ({ ...withoutThrow(square), leaveOn: undefined, throws: undefined }));
  const decks = Object.entries(file.decks ?? {}).map(([name, cards]) => [name, cards.map(withoutThrow)]);
  const rules = { ...file.rules, againOn: undefined };
  return { ...file, moveBy, dice: undefined, rules, squares, decks: Object.fromEntries(decks) };
}

/** All but the start and the finish. */
function painted(file: BoardFile): BoardFile {
  const paint = (square: Square, index: number) => {
    const [group, color] = COLOURS[(index + COLOURS.length - 1) % COLOURS.length];
    const isEnd = file.race && (index === 0 || index === file.squares.length - 1);
    return isEnd ? square : { ...square, group, color };
  };
  return { ...file, squares: file.squares.map(paint) };
}

/** Moves by a new deck with cards for each group. A board that has no groups is painted in four colours. */
export function withColourCards(file: BoardFile): BoardFile {
  const coloured = groupsOf(file).length > 0 ? file : painted(file);
  const orEnd = file.race ? true : undefined;
  const cards = groupsOf(coloured).flatMap((next): Card[] => [
    { move: { next, orEnd }, copies: COPIES.single },
    { move: { next, times: 2, orEnd }, copies: COPIES.double },
  ]);
  return movedByCards(withDeck(coloured, COLOUR_DECK, cards), COLOUR_DECK);
}
