// A board's rules, as the lines of the key that is printed under it.

import type { BoardFile, Card } from "longrun";
import { boardSettings } from "#page";
import { words } from "../../words";
import { iconsOf, marksOf, markWords } from "../stage/faces";
import { model } from "../store/model";
import { printedName, titleOf } from "../store/naming";
import { cardWords } from "../store/narration";
import { certainJumpsOf } from "./ladders";

export interface KeyLine {
  /** The name of an icon, or "ladder" or "snake". */
  sign?: string;
  text: string;
}

function endsRace({ move }: Pick<Card, "move">): boolean {
  return typeof move === "object" && "next" in move && move.orEnd === true;
}

function howToPlay(file: BoardFile): string {
  const said = words.print;
  const { dice, doublesRollAgain, doublesToJail, againOn, leaveJail, chainMoves } = boardSettings(file);
  const hasRuns = model.value?.hasDoubles && doublesRollAgain;
  const hasJail = file.jailSquare !== undefined;
  const sentences = [
    said.start(labelOf(file, 0)),
    file.moveBy === undefined ? said.moveByDice(dice) : said.moveByCards(titleOf(file.moveBy)),
    !file.race && said.clockwise,
    hasRuns && said.doublesRollAgain,
    hasRuns && hasJail && doublesToJail > 0 && words.board.game.doublesToJail(doublesToJail),
    againOn.length > 0 && words.board.game.againOn(againOn),
    hasJail && said.jail(labelOf(file, file.jailSquare as number)),
    hasJail && words.board.game.leaveJail[leaveJail],
    !chainMoves && words.board.game.noChainMoves,
    file.race && said.finish(file.squares.length - 1),
    file.race && file.moveBy === undefined && said.overshoot[file.race.overshoot],
  ];
  return sentences.filter(Boolean).join(" ");
}

/** All that a square does, but for a jump that a ladder or a snake shows. */
function rulesOf(file: BoardFile, index: number, hasLadders: boolean): string[] {
  const said = words.print;
  const square = file.squares[index];
  const { move, draw, throws = [] } = square;
  const isDrawn = hasLadders && typeof move === "object";
  const marks = marksOf(file, index).filter((mark) => mark !== "finish");
  return [
    ...(move && !isDrawn ? [cardWords(file, { move })] : []),
    ...(draw === undefined ? [] : [said.draw(titleOf(draw))]),
    ...marks.map((mark) => markWords(file, index, mark)),
    ...throws.map(({ faces, to }) => said.specialThrow(faces, labelOf(file, to))),
  ];
}

/** A square goes by what is printed on it: in a race its number, and in a loop its name if it has one. */
const labelOf = (file: BoardFile, square: number): string =>
  (!file.race && printedName(file, square)) || String(square);

/** Squares with the same sign and rules share a line. */
function squareLines(file: BoardFile, hasLadders: boolean): KeyLine[] {
  const alike = new Map<string, KeyLine & { squares: Set<string> }>();
  for (const index of file.squares.keys()) {
    const [sign, text] = [iconsOf(file, index).at(-1), rulesOf(file, index, hasLadders).join("; ")];
    const line = alike.get(`${sign} ${text}`) ?? { sign, text, squares: new Set() };
    line.squares.add(labelOf(file, index));
    if (text) alike.set(`${sign} ${text}`, line);
  }
  return [...alike.values()].map(({ sign, text, squares }) => ({
    sign,
    text: words.print.on([...squares], text),
  }));
}

/** The ends are listed, since one jump may be drawn over the end of another. */
function jumpLines(file: BoardFile): KeyLine[] {
  const jumps = certainJumpsOf(file);
  return (["ladder", "snake"] as const).flatMap((sign) => {
    const alike = jumps.filter(([from, to]) => (to > from ? "ladder" : "snake") === sign);
    const ends = alike.map(([from, to]) => `${from}\u00a0→\u00a0${to}`);
    return ends.length > 0 ? { sign, text: words.print[sign](ends) } : [];
  });
}

function deckLine(file: BoardFile, deck: string, cards: Card[]): KeyLine {
  const listed = cards.map((card) => words.print.copies(card.copies ?? 1, cardWords(file, card)));
  const ending = file.race && cards.some(endsRace) ? ` ${words.print.orEnd}` : "";
  return { text: words.print.deck(titleOf(deck), listed) + ending };
}

export function keyOf(file: BoardFile, hasLadders: boolean): KeyLine[] {
  return [
    { text: howToPlay(file) },
    ...(hasLadders ? jumpLines(file) : []),
    ...squareLines(file, hasLadders),
    ...Object.entries(file.decks ?? {}).map(([deck, cards]) => deckLine(file, deck, cards)),
  ];
}
