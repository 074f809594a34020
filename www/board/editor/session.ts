// Applying edits to the board in view, and undoing them.

import { batch, signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import { asPlayed, type Settings } from "../../links/settings";
import { type Baseline, baseline, board, overlay, setBoard, shown, solver, switchBoard, wantedFile } from "../state";

const MOST_UNDOS = 200;

interface Step {
  settings: Settings<"board">;
  baseline?: Baseline;
  /** Edits in a row to one field are undone together. */
  field?: string;
}

export const undoable = signal<Step[]>([]);

/** The saved board that each version of a file descends from, so that Save replaces only that one. */
export const savedIds = new WeakMap<BoardFile, string>();

export const currentFile = (): BoardFile => asPlayed(wantedFile.value, board.value);

/** Says whether this begins a new step. */
function remember(field?: string): boolean {
  if (field && undoable.value.at(-1)?.field === field) return false;
  undoable.value = [
    ...undoable.value.slice(1 - MOST_UNDOS),
    { settings: board.value, baseline: baseline.value, field },
  ];
  return true;
}

interface Edit {
  field?: string;
  /** It changes only names or looks, so there is no change of odds to show. */
  isCosmetic?: boolean;
  square?: number;
  /** Brings a list with an entry for each square in line with the new board. */
  realign?(values: (number | undefined)[]): (number | undefined)[];
}

export function edit(file: BoardFile, { field, isCosmetic, square, realign = (values) => values }: Edit = {}): void {
  batch(() => {
    const isSolved = !solver.failure.value && shown.value?.file.squares.length === wantedFile.value.squares.length;
    const isFresh = remember(field) && isSolved && !isCosmetic && !baseline.value?.isPinned;
    const before =
      isFresh && shown.value
        ? { probabilities: shown.value.study.odds.probabilities, isPinned: false }
        : baseline.value;
    baseline.value = before && { ...before, probabilities: realign(before.probabilities) };
    if (before && !isCosmetic && !board.value.hidden) overlay.value = { kind: "change" };
    const id = savedIds.get(wantedFile.value);
    if (id) savedIds.set(file, id);
    const sizes = ({ decks = {} }: BoardFile) =>
      JSON.stringify(Object.entries(decks).map(([name, cards]) => [name, cards.map((card) => card.copies)]));
    const piles = sizes(file) === sizes(wantedFile.value) ? board.value.piles : undefined;
    setBoard("editor", { file, dice: undefined, rules: {}, piles, square: square ?? board.value.square });
  });
}

/** Puts another board in view. Undo brings the old one back. */
export function openBoard(file: BoardFile): void {
  remember();
  switchBoard("editor", { file });
}

export function undo(): void {
  const step = undoable.value.at(-1);
  if (!step) return;
  const { preset, file, dice, rules, piles, square } = step.settings;
  batch(() => {
    undoable.value = undoable.value.slice(0, -1);
    baseline.value = step.baseline;
    if (!step.baseline) overlay.value = undefined;
    setBoard("editor", { preset, file, dice, rules, piles, square });
  });
}
