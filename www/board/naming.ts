// Boards, squares, cards and moves in words.

import { computed } from "@preact/signals";
import type { BoardFile, Card, Jump, Move, MoveEvent } from "longrun";
import { boardSettings } from "#page";
import { words } from "../words";
import { board, type Game } from "./store/game";

const MOST_NARRATED = 5;

const edition = computed(() => board.value.names);

export const boardName = (file: BoardFile): string => file.name || words.board.untitled;
export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export function squareName(file: BoardFile, index: number): string {
  const { name, code, names } = file.squares[index] ?? {};
  const inEdition = edition.value === "codes" ? code : names?.[edition.value];
  return inEdition || name || code || words.board.squareNumber(index);
}

export const squareChoices = (file: BoardFile): [number, string][] =>
  file.squares.map(({ name, code }, index) => [
    index,
    name || code ? `${index}: ${squareName(file, index)}` : String(index),
  ]);

/** All that the odds depend on, for wherever figures are seen apart from the controls. */
export function gameWords({ board: file, dice, rules, per, piles }: Game): string {
  const said = words.board.game;
  const inForce = boardSettings(file, { dice, rules });
  const jail = [
    said.doublesToJail(inForce.doublesToJail),
    said.leaveJail[inForce.leaveJail],
    inForce.jailEndsDoubles ? said.jailEndsDoubles : said.jailKeepsDoubles,
  ];
  return [
    said.boardAndDice(boardName(file), inForce.dice),
    ...(file.jailSquare === undefined ? [] : jail),
    ...(file.race ? [said.overshoot[file.race.overshoot]] : []),
    ...(inForce.chainMoves ? [] : [said.noChainMoves]),
    ...(piles ? [said.realPiles] : []),
    said.per[per ?? "roll"],
  ].join(" ");
}

function jumpWords(file: BoardFile, jump?: Jump): string {
  const said = words.board.jump;
  if (!jump) return said.none;
  if (jump === "jail") return said.jail;
  if (jump === "throw") return said.throw;
  if ("to" in jump) return said.to(squareName(file, jump.to));
  if ("by" in jump) return jump.by < 0 ? said.back(-jump.by) : said.forward(jump.by);
  return said.next(jump.next);
}

export function cardWords(file: BoardFile, { text, move }: Card): string {
  return text ? words.board.cardWithText(text, jumpWords(file, move)) : jumpWords(file, move);
}

/** A way of getting to a square. */
export function causeWords(file: BoardFile, event: MoveEvent): string {
  const said = words.board.way;
  if (event.cause === "square") return said.square(squareName(file, event.square));
  if (event.cause !== "card") return said[event.cause];
  return said.card(capitalised(event.deck), cardWords(file, file.decks?.[event.deck][event.card] ?? {}));
}

function eventWords(file: BoardFile, { total, double }: Move, event: MoveEvent): string {
  const said = words.board.narration;
  const name = squareName(file, event.to);
  if (event.cause === "square") return said.sent(name);
  if (event.cause !== "card") return said[event.cause]({ total, double, name });
  const jump = file.decks?.[event.deck][event.card].move;
  const isTargetUnsaid = typeof jump === "object" && !("to" in jump);
  return isTargetUnsaid ? said.cardTo(causeWords(file, event), name) : said.card(causeWords(file, event));
}

export function moveWords(file: BoardFile, move: Move): string {
  const sentences = move.events.slice(0, MOST_NARRATED).map((event) => eventWords(file, move, event));
  if (move.events.length > MOST_NARRATED) sentences.push(words.board.narration.atLast(squareName(file, move.to)));
  return sentences.join(" ");
}
