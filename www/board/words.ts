// Squares, cards and moves in words.

import type { BoardFile, Card, Jump, Move, MoveEvent } from "longrun";
import { outcome } from "../ui/format";
import { board } from "./state";

export function squareName(file: BoardFile, index: number): string {
  const [square, edition] = [file.squares[index] ?? {}, board.value.names];
  return (
    (edition === "codes" ? square.code : square.names?.[edition]) || square.name || square.code || `Square ${index}`
  );
}

export const squareChoices = (file: BoardFile): [number, string][] =>
  file.squares.map(({ name, code }, index) => [
    index,
    name || code ? `${index}: ${squareName(file, index)}` : String(index),
  ]);

export const deckName = (deck: string): string => deck.charAt(0).toUpperCase() + deck.slice(1);

function jumpWords(file: BoardFile, jump: Jump): string {
  if (jump === "jail") return "go to jail";
  if ("to" in jump) return `go to ${squareName(file, jump.to)}`;
  if ("by" in jump) return jump.by < 0 ? `go back ${-jump.by}` : `go forward ${jump.by}`;
  return `go to the next of the ${jump.next}`;
}

export function cardWords(file: BoardFile, card: Card): string {
  return [card.text, card.move ? jumpWords(file, card.move) : "no move"].filter(Boolean).join(", ");
}

/** A way of getting to a square. */
export function causeWords(file: BoardFile, event: MoveEvent): string {
  if (event.cause === "square") return `Sent by ${squareName(file, event.square)}`;
  if (event.cause === "card")
    return `${deckName(event.deck)}: ${cardWords(file, file.decks?.[event.deck][event.card] ?? {})}`;
  return {
    dice: "By the dice",
    doubles: "Too many doubles",
    waiting: "Waiting in jail",
    overshoot: "Stayed, having overshot",
  }[event.cause];
}

function eventWords(file: BoardFile, event: MoveEvent): string {
  const name = squareName(file, event.to);
  if (event.cause === "square") return `, and is sent to ${name}`;
  if (event.cause === "card") {
    const jump = file.decks?.[event.deck][event.card].move;
    return `. ${causeWords(file, event)}${jump && jump !== "jail" && !("to" in jump) ? `, to ${name}` : ""}`;
  }
  const endings = {
    dice: ` to ${name}`,
    doubles: ": one double too many, so to jail",
    waiting: ": no double, so stays in jail",
    overshoot: `: too far, so stays on ${name}`,
  };
  return endings[event.cause];
}

export function moveWords(file: BoardFile, move: Move): string {
  const events = move.events
    .slice(0, 5)
    .map((event) => eventWords(file, event))
    .join("");
  const rest = move.events.length > 5 ? `, and at last to ${squareName(file, move.to)}` : "";
  return `Rolls ${outcome(move.total)}${move.double ? ", a double," : ""}${events}${rest}.`.replace(",:", ":");
}
