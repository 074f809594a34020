// Boards, squares, cards and moves in words.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { BoardFile, Card, Jump, Move, MoveEvent } from "longrun";
import { boardSettings } from "#page";
import { words } from "../words";
import { board, type Game } from "./store/game";

const MOST_NARRATED = 5;

export const edition = computed(() => board.value.names ?? words.presets.edition);

export const boardName = (file: BoardFile): string =>
  file.name ? words.presets.name(file.name) : words.board.untitled;

/** A deck or a group, as a heading. */
export function titleOf(key: string): string {
  const name = words.presets.name(key);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** What is written on a square in the chosen edition, if anything. */
export function printedName(file: BoardFile, index: number): string | undefined {
  const { name, code, names } = file.squares[index] ?? {};
  const inEdition = edition.value === "codes" ? code : names?.[edition.value];
  const usual = name && edition.value === words.presets.edition ? words.presets.name(name) : name;
  return inEdition || usual || code || undefined;
}

/** Every frame names every square, so each board is searched once. */
const sharedNames = new WeakMap<BoardFile, ReadonlySignal<Set<string | undefined>>>();

function isShared(file: BoardFile, name: string): boolean {
  const find = () => {
    const names = file.squares.map((_, index) => printedName(file, index));
    return new Set(names.filter((name, index) => names.indexOf(name) < index));
  };
  const shared = sharedNames.get(file) ?? computed(find);
  sharedNames.set(file, shared);
  return shared.value.has(name);
}

/** A name that fits no other square: the three Chances carry their numbers. */
export function squareName(file: BoardFile, index: number): string {
  const name = printedName(file, index);
  if (!name) return words.board.squareNumber(index);
  return isShared(file, name) ? words.board.nameAndNumber(name, index) : name;
}

export const squareChoices = (file: BoardFile): [number, string][] =>
  file.squares.map((_, index) => {
    const name = printedName(file, index);
    return [index, name ? `${index}: ${name}` : String(index)];
  });

export const groupsOf = (file: BoardFile): string[] => [...new Set(file.squares.flatMap(({ group }) => group ?? []))];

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
    ...(inForce.doublesRollAgain ? [] : [said.noRollAgain]),
    ...(piles ? [said.realPiles] : []),
    said.per[per ?? "roll"],
  ].join(" ");
}

function jumpWords(file: BoardFile, jump: Jump): string {
  const said = words.board.jump;
  if (typeof jump === "string") return said[jump];
  if ("to" in jump) return said.to(squareName(file, jump.to));
  if ("by" in jump) return jump.by < 0 ? said.back(-jump.by) : said.forward(jump.by);
  return said.next(jump.next, jump.times ?? 1);
}

export function cardWords(file: BoardFile, { text, move, miss, again }: Card): string {
  const said = words.board.jump;
  const deeds = [move && jumpWords(file, move), miss ? said.miss(miss) : again && said.again].filter((deed) => !!deed);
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

function eventWords(file: BoardFile, { total, double }: Move, event: MoveEvent): string {
  const said = words.board.narration;
  const name = squareName(file, event.to);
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
  const told = {
    ...move,
    double: move.double && (file.rules?.doublesRollAgain !== false || file.jailSquare !== undefined),
  };
  const sentences = move.events.slice(0, MOST_NARRATED).map((event) => eventWords(file, told, event));
  if (move.events.length > MOST_NARRATED) sentences.push(said.atLast(squareName(file, move.to)));
  if (move.missed) sentences.push(said.misses(move.missed));
  else if (move.again) sentences.push(said.again);
  return sentences.join(" ");
}
