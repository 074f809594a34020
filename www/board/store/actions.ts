// What the Board's controls can do. Nothing else writes its settings.

import { batch, signal } from "@preact/signals";
import { type BoardFile, type Rules, shufflePiles } from "longrun";
import { newestFormat, type Preset } from "#page";
import { change, type Settings } from "../../links/settings";
import { notify } from "../../ui/notices";
import { failureText } from "../../words/core";
import { asFailure } from "../../worker/protocol";
import { type Changes, changeGame, type Manner, pinOdds } from "./changes";
import { board, game } from "./game";
import type { Further } from "./model";

type Chosen = Settings<"board">;

/** Whether the heat shows the change from earlier odds, where there are any. */
export const prefersChange = signal(true);

export const ask = (question: Chosen["question"]): void => change("board", { question });
export const askFurther = (topic: Further, isAsked: boolean): void => change("board", { [topic]: isAsked });
export const chooseSquare = (square: number): void => change("board", { square });
export const setNames = (names: Chosen["names"]): void => change("board", { names });
export const setOwned = (owned: number): void => change("board", { owned });
export const setSeed = (seed: string): void => change("board", { seed, shuffles: 0 });
export const hideAnswer = (): void => change("board", { hidden: true });
export const markSaved = (savedAs: string, revision?: number): void => change("board", { savedAs, revision });

/** Keeps to the square that the class has been guessing at. */
export const revealAnswer = (square: number): void => change("board", { hidden: false, square });

export function showHeat(heat: Chosen["heat"] | "change"): void {
  batch(() => {
    prefersChange.value = heat === "change";
    if (heat !== "change") change("board", { heat });
  });
}

export function showChange(isShown: boolean): void {
  prefersChange.value = isShown;
}

export function pinAndCompare(): void {
  pinOdds();
  showChange(true);
}

/** In the editor, whatever can move the odds shows by how much. */
function changeOdds(changes: Changes, manner: Manner = {}): void {
  batch(() => {
    changeGame(changes, manner);
    if (board.value.question === "edit" && manner.kind !== "cosmetic") showChange(true);
  });
}

export const setDice = (dice: string, field?: string): void => changeOdds({ dice }, { field });
export const setPer = (per: Chosen["per"]): void => changeOdds({ per });
export const drawAfresh = (): void => changeOdds({ piles: undefined });

export function setRules(rules: Rules, field?: string): void {
  changeOdds({ rules: { ...board.value.rules, ...rules } }, { field });
}

/** With a seed, the link counts the shuffles, so that each is new and a class gets the same ones. */
export function shuffle(): void {
  const { seed, shuffles } = board.value;
  try {
    const piles = shufflePiles({
      ...game.value,
      piles: undefined,
      seed: seed ? `${seed}/piles/${shuffles}` : undefined,
    });
    changeOdds({ piles, shuffles: seed ? shuffles + 1 : 0 });
  } catch (error) {
    notify(failureText(asFailure(error)));
  }
}

/** The squares of a game in progress, which mean nothing on a board that is numbered differently. */
const NO_POSITION = { from: undefined, targets: undefined, levels: undefined, players: undefined, holdings: undefined };

/** Leaves behind all that belonged to the old board. */
function switchTo(other: Changes): void {
  const blank = {
    file: undefined,
    savedAs: undefined,
    revision: undefined,
    dice: undefined,
    rules: {},
    piles: undefined,
    square: undefined,
    ahead: undefined,
    cash: undefined,
    ...NO_POSITION,
  };
  changeGame({ ...blank, ...other }, { kind: "anotherBoard" });
}

export function openBoard(file: BoardFile, saved?: { id?: string; revision?: number }): void {
  switchTo({ file, savedAs: saved?.id, revision: saved?.revision });
}

export const EDITIONS = ["us", "london", "marylebone", "italy"] as const satisfies Preset[];

const isClassic = (preset: Preset): boolean => ["euler84", "official", ...EDITIONS].includes(preset);

/** The classic board's editions are laid out alike, so going between them keeps the game in progress and a pin. */
export function choosePreset(preset: Preset): void {
  const { file, rules, preset: former } = board.value;
  const { jailEndsDoubles: _, ...otherRules } = rules;
  const edition = { preset, rules: otherRules, dice: undefined, piles: undefined, names: undefined };
  if (!file && isClassic(former) && isClassic(preset)) changeOdds(edition);
  else switchTo({ preset, names: undefined });
}

const pileSizes = ({ decks = {} }: BoardFile) =>
  JSON.stringify(Object.entries(decks).map(([name, cards]) => [name, cards.map((card) => card.copies ?? 1)]));

/** `file` is an edit of the board as played, so it holds the dice and rules in force. */
export function edit(file: BoardFile, { square, ...manner }: Manner & { square?: number } = {}): void {
  const { piles, savedAs, revision } = board.value;
  const keptPiles = pileSizes(file) === pileSizes(game.value.board) ? piles : undefined;
  const changes = {
    file: { ...file, format: newestFormat() },
    dice: undefined,
    rules: {},
    piles: keptPiles,
    ...(file.squares.length !== game.value.board.squares.length && NO_POSITION),
    // Undoing the first edit of a preset gives a fresh copy, which is no saved board.
    ...(!board.value.file && { savedAs, revision }),
    ...(square !== undefined && { square }),
  };
  // Losing the piles moves the odds, whatever the edit was.
  const isNotCosmetic = manner.kind === "cosmetic" && keptPiles !== piles;
  changeOdds(changes, isNotCosmetic ? { ...manner, kind: undefined } : manner);
}
