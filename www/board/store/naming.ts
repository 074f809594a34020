// Boards, squares and games in words.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { BoardFile } from "longrun";
import { boardSettings } from "#page";
import { words } from "../../words";
import { board, type Game } from "./game";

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

export const isFinish = ({ race, squares }: BoardFile, square: number): boolean =>
  race !== undefined && square === squares.length - 1;

export const movedBy = ({ moveBy }: BoardFile): "dice" | "cards" => (moveBy === undefined ? "dice" : "cards");

export const membersOf = (file: BoardFile, group: string): number[] =>
  [...file.squares.keys()].filter((square) => file.squares[square].group === group);

export const colourOf = (file: BoardFile, group: string): string | undefined =>
  file.squares.find((square) => square.group === group && square.color)?.color;

/** All that the odds depend on, for wherever figures are seen apart from the controls. */
export function gameWords({ board: file, dice, rules, per, piles }: Game): string {
  const said = words.board.game;
  const inForce = boardSettings(file, { dice, rules });
  const isByDice = file.moveBy === undefined;
  const jail = [
    said.doublesToJail(inForce.doublesToJail),
    said.leaveJail[inForce.leaveJail],
    inForce.jailEndsDoubles ? said.jailEndsDoubles : said.jailKeepsDoubles,
  ];
  return [
    isByDice ? said.boardAndDice(boardName(file), inForce.dice) : said.boardAndCards(boardName(file)),
    ...(file.jailSquare === undefined ? [] : jail),
    ...(file.race ? [said.overshoot[file.race.overshoot]] : []),
    ...(inForce.chainMoves ? [] : [said.noChainMoves]),
    ...(inForce.doublesRollAgain || !isByDice ? [] : [said.noRollAgain]),
    ...(inForce.againOn.length > 0 ? [said.againOn(inForce.againOn)] : []),
    ...(piles ? [said.realPiles] : []),
    said.per[per ?? "roll"],
  ].join(" ");
}
