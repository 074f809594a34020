// The game that is asked about: a board, its dice and its rules. Also the job that solves it.

import { computed, signal } from "@preact/signals";
import type { BoardFile, BoardOptions } from "longrun";
import * as v from "valibot";
import { boardSettings, presetBoard } from "#page";
import { asPlayed } from "../../links/board";
import { settings } from "../../links/settings";
import { Job } from "../../worker/job";

export type Game = BoardOptions & { board: BoardFile };

export const SQUARES = { min: 2, max: 1000 };

export const board = settings.board;

export const isEuler = computed(() => !board.value.file && board.value.preset === "euler84");

const presetName = computed(() => board.value.preset);
const preset = computed(() => presetBoard(presetName.value));

const optionalText = v.optional(v.string());
const numbers = v.array(v.number());
const effect = { move: v.optional(v.union([v.string(), v.looseObject({})])) };
const square = v.looseObject({
  ...effect,
  ...v.entriesFromList(["name", "code", "group", "color", "icon", "draw"], optionalText),
  ...v.entriesFromList(["rent", "rentPerPip"], v.optional(numbers)),
  ...v.entriesFromList(["price", "houseCost", "miss"], v.optional(v.number())),
  leaveOn: v.optional(v.array(v.union([v.number(), v.string()]))),
  names: v.optional(v.record(v.string(), v.string())),
  throws: v.optional(v.array(v.looseObject({ faces: numbers, to: v.number() }))),
});
const card = v.looseObject({ ...effect, text: optionalText, copies: v.optional(v.number()) });
const draft = v.looseObject({
  ...v.entriesFromList(["name", "dice", "moveBy", "currency"], optionalText),
  squares: v.pipe(v.array(square), v.minLength(SQUARES.min), v.maxLength(SQUARES.max)),
  decks: v.optional(v.record(v.string(), v.array(card))),
});

/** Whether the page can draw and edit this. Whether it can be played is for the core to say. */
export function isEditable(file: BoardFile): boolean {
  try {
    // Throws for dice or rules of the wrong type.
    boardSettings(file);
    return v.is(draft, file);
  } catch {
    return false;
  }
}

const wantedFile = computed(() => board.value.file ?? preset.value);

/** The board with the dice and rules in force written into it. A link may hold something that is no board at all. */
export const playedFile = computed(() => {
  const file = asPlayed(wantedFile.value, board.value);
  return isEditable(file) ? file : undefined;
});

export const game = computed((): Game => {
  const { dice, rules, per, piles } = board.value;
  return { board: wantedFile.value, dice, rules, per, piles };
});

export const gameKey = computed(() => JSON.stringify(game.value));

/** Two games are on the same board if this is the same, whatever their dice and rules. */
export const boardKey = ({ squares, decks, jailSquare, race, moveBy }: BoardFile): string =>
  JSON.stringify([squares, decks, jailSquare, race, moveBy]);

/** Wrong text in a field for a number. */
export interface Mistyping {
  field: string;
  label: string;
  text: string;
}

const lastMistyped = signal<Mistyping & { gameKey: string }>();

/** While wrong text stands in a field, no game is being asked about. */
export const mistyped = computed(() =>
  lastMistyped.value?.gameKey === gameKey.value ? lastMistyped.value : undefined,
);

export function setMistyped(mistyping: Mistyping | undefined): void {
  lastMistyped.value = mistyping && { ...mistyping, gameKey: gameKey.peek() };
}

export const solver = new Job("studyBoard", () => (mistyped.value ? undefined : game.value));
