// Cards and moves in words.

import type { BoardFile, Card, Jump, Move, MoveEvent } from "longrun";
import { words } from "../../words";
import { movedBy, squareName, titleOf } from "./naming";

const MOST_NARRATED = 5;

function jumpWords(file: BoardFile, jump: Jump): string {
  const said = words.board.jump;
  if (typeof jump === "string") return said[jump];
  if ("to" in jump) return said.to(squareName(file, jump.to));
  if ("by" in jump) return jump.by < 0 ? said.back(-jump.by) : said.forward(jump.by);
  return (file.moveBy === undefined ? said.next : said.nextColour)(jump.next, jump.times ?? 1);
}

export function cardWords(file: BoardFile, { text, move, miss, again }: Card): string {
  const said = words.board.jump;
  const nextTurn = miss ? said.miss(miss) : again && said.again[movedBy(file)];
  const deeds = [move && jumpWords(file, move), nextTurn].filter((deed) => !!deed);
  const effect = deeds.length > 0 ? said.together(deeds as string[]) : said.none;
  return text ? words.board.cardWithText(text, effect) : effect;
}

/** A way of getting to a square. */
export function causeWords(file: BoardFile, event: MoveEvent): string {
  const said = words.board.way;
  if (event.cause === "square" || event.cause === "special") return said[event.cause](squareName(file, event.square));
  if (event.cause !== "card") return said[event.cause];
  return said.card(titleOf(event.deck), cardWords(file, file.decks?.[event.deck][event.card] ?? {}));
}

/** The card that took the place of a throw, on a board that moves by cards. */
export function cardDrawn({ decks, moveBy }: BoardFile, { card }: Move): Card | undefined {
  return moveBy === undefined || card === undefined ? undefined : decks?.[moveBy][card];
}

function eventWords(file: BoardFile, move: Move, event: MoveEvent): string {
  const said = words.board.narration;
  const { total, double } = move;
  const name = squareName(file, event.to);
  const drawn = cardDrawn(file, move);
  if (drawn && event === move.events[0]) {
    const tell = said[event.cause === "held" ? "heldByCard" : "drawn"];
    return tell(cardWords(file, drawn), name);
  }
  if (event.cause === "square")
    return file.squares[event.square].move === "throw" ? said.byTheThrow(name) : said.sent(name);
  if (event.cause !== "card") return said[event.cause]({ total, double, name });
  const jump = file.decks?.[event.deck][event.card].move;
  const isTargetUnsaid = jump === "throw" || (typeof jump === "object" && !("to" in jump));
  return isTargetUnsaid ? said.cardTo(causeWords(file, event), name) : said.card(causeWords(file, event));
}

export function moveWords(file: BoardFile, move: Move): string {
  const said = words.board.narration;
  // Where a double does nothing, it is not worth a mention.
  const doesDoubleCount = file.rules?.doublesRollAgain !== false || file.jailSquare !== undefined;
  const told = { ...move, double: move.double && doesDoubleCount };
  const sentences = move.events.slice(0, MOST_NARRATED).map((event) => eventWords(file, told, event));
  if (move.events.length > MOST_NARRATED) sentences.push(said.atLast(squareName(file, move.to)));
  if (move.missed) sentences.push(said.misses(move.missed));
  else if (move.again) sentences.push(said.again[movedBy(file)]);
  return sentences.join(" ");
}
