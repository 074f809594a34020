// The board that is wanted, and the last one that could be solved, which is the one on show.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { BoardFile, BoardOptions, Rules } from "longrun";
import type { BoardStudy } from "#page";
import { cameFromLink, isUnfinished, refuseLink } from "../links/address";
import { change, type Settings, settings } from "../links/settings";
import { Latest } from "../worker/latest";
import { PRESETS } from "./presets";

/** Earlier odds to show the difference from. A square that did not exist then has none. */
export interface Baseline {
  probabilities: (number | undefined)[];
  isPinned: boolean;
}

export interface Shown {
  options: BoardOptions;
  file: BoardFile;
  study: BoardStudy;
}

/** Heat that a panel has put on the board, in place of the usual. */
export type Overlay =
  { kind: "change" } | { kind: "rent"; level: number } | { kind: "after"; rolls: number; shares: number[] };

/** The group of controls that was used last, which is where an error belongs. */
export type Origin = "main" | "dice" | "rules" | "piles" | "editor";

export const board = settings.board;
export const solver = new Latest("studyBoard");
export const origin = signal<Origin>("main");
export const baseline = signal<Baseline>();
export const overlay = signal<Overlay>();

export const wantedFile = computed(() => board.value.file ?? PRESETS[board.value.preset]);
export const wantedDice = computed(() => board.value.dice ?? wantedFile.value.dice ?? "2d6");

export const wantedRules = computed((): Required<Rules> => {
  const { jailSquare, rules } = wantedFile.value;
  const usual = {
    doublesToJail: jailSquare === undefined ? 0 : 3,
    jailEndsDoubles: true,
    chainMoves: true,
    leaveJail: "pay" as const,
  };
  return { ...usual, ...rules, ...board.value.rules };
});

/** As text, so that a change of names or heat is no change of options. */
const wantedOptions = computed(() => {
  const { dice, rules, per, piles } = board.value;
  return JSON.stringify({ board: wantedFile.value, dice, rules, per, piles });
});

export const shown = computed((): Shown | undefined => {
  const result = solver.result.value;
  return result && { options: result.input, file: result.input.board as BoardFile, study: result.output };
});

export const chosenSquare = computed(() => {
  const [square, odds] = [board.value.square, shown.value?.study.odds];
  if (square !== undefined && square < (odds?.ranking.length ?? 0)) return square;
  // The likeliest square would give a hidden answer away.
  return board.value.hidden ? 0 : (odds?.ranking[0] ?? 0);
});

export function setBoard(from: Origin, changes: Partial<Settings<"board">>): void {
  batch(() => {
    origin.value = from;
    change("board", changes);
  });
}

/** Moves to another board altogether, leaving behind all that belonged to the old one. */
export function switchBoard(from: Origin, to: Partial<Pick<Settings<"board">, "preset" | "file">>): void {
  batch(() => {
    const isSameSize = (to.file ?? PRESETS[to.preset ?? "euler84"]).squares.length === wantedFile.value.squares.length;
    if (!isSameSize || !baseline.value?.isPinned) baseline.value = overlay.value = undefined;
    setBoard(from, { file: undefined, dice: undefined, rules: {}, piles: undefined, square: undefined, ...to });
  });
}

/** Revealing keeps to the square that the class has been guessing at. */
export function setHidden(hidden: boolean): void {
  batch(() => {
    overlay.value = undefined;
    change("board", hidden ? { hidden } : { hidden, square: chosenSquare.peek() });
  });
}

export const failureAt = (place: Origin) => (origin.value === place ? solver.failure.value : undefined);
export const solveAgain = (): void => solver.run(JSON.parse(wantedOptions.peek()));

/** Solves the board whenever its options change. */
export function keepSolved(): () => void {
  isUnfinished.board = () => solver.failure.peek()?.code !== undefined;
  const stops = [
    effect(() => {
      if (wantedOptions.value !== JSON.stringify(solver.result.peek()?.input)) untracked(solveAgain);
      else untracked(() => solver.settle());
    }),
    effect(() => {
      const failure = solver.failure.value;
      if (failure?.code && cameFromLink(board.peek())) refuseLink(failure);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
