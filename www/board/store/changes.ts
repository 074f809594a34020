// Every change to the game passes through here, so each can be undone alone and held against the odds before it.

import { batch, computed, signal } from "@preact/signals";
import type { Race } from "#page";
import { change, type Settings } from "../../links/settings";
import { board, boardKey, forgetMistyped, type Game, game, gameKey, solver } from "./game";

const MOST_UNDOS = 200;

export type Changes = Partial<Settings<"board">>;

/** Earlier odds, lined up with today's squares. A square that did not exist then has none. */
export type EarlierOdds = (number | undefined)[];

interface Baseline {
  odds: EarlierOdds;
  race?: Race;
  changesSince: number;
}

interface Step {
  /** What the changed settings were. */
  before: Changes;
  /** The game that it led to. After Back or a link the game is another, and the step says nothing about that one. */
  gameKey: string;
  baseline?: Baseline;
  field?: string;
}

export interface Manner {
  /** Typing in one field is one step, until `endTyping`. */
  field?: string;
  /** A cosmetic change cannot move the odds, and another board's odds have nothing to do with this one's. */
  kind?: "cosmetic" | "anotherBoard";
  realign?(odds: EarlierOdds): EarlierOdds;
}

interface Pin {
  game: Game;
  race?: Race;
  /** The pinned odds for the pinned board and for each edit of it, by `boardKey`. */
  odds: Map<string, EarlierOdds>;
}

const allSteps = signal<Step[]>([]);
const steps = computed(() => (allSteps.value.at(-1)?.gameKey === gameKey.value ? allSteps.value : []));
const pinned = signal<Pin>();
let typingIn: string | undefined;

export const canUndo = computed(() => steps.value.length > 0);
export const baseline = computed(() => steps.value.at(-1)?.baseline);

/** What was pinned. It has odds only for the board that it was pinned on, and for edits of that. */
export const pin = computed(
  () => pinned.value && { ...pinned.value, odds: pinned.value.odds.get(boardKey(game.value.board)) },
);

export function pinOdds(): void {
  if (!solver.current.value) return;
  const { odds, race } = solver.current.value;
  pinned.value = { game: game.value, race, odds: new Map([[boardKey(game.value.board), odds.probabilities]]) };
}

export function unpin(): void {
  pinned.value = undefined;
}

function carryPin(odds: EarlierOdds): void {
  const key = boardKey(game.value.board);
  if (!pinned.value || pinned.value.odds.has(key)) return;
  pinned.value = { ...pinned.value, odds: new Map(pinned.value.odds).set(key, odds) };
}

function nextBaseline({ kind, realign }: Manner): Baseline | undefined {
  if (kind === "anotherBoard") return undefined;
  const study = solver.current.value;
  const present = study && { odds: study.odds.probabilities, race: study.race, changesSince: 0 };
  if (kind === "cosmetic") return baseline.value ?? present;
  const from = present ?? baseline.value;
  return from && { ...from, odds: realign?.(from.odds) ?? from.odds, changesSince: from.changesSince + 1 };
}

export function changeGame(changes: Changes, manner: Manner = {}): void {
  const { field, kind, realign } = manner;
  const [earlier, keyBefore] = [steps.value, gameKey.value];
  const keys = Object.keys(changes) as (keyof Changes)[];
  const before: Changes = Object.fromEntries(keys.map((key) => [key, board.value[key]]));
  const step = { before, field, baseline: nextBaseline(manner) };
  const pinnedOdds = kind === "anotherBoard" ? undefined : pin.value?.odds;
  const last = earlier.at(-1);
  const continued = field !== undefined && field === typingIn && field === last?.field ? last : undefined;
  batch(() => {
    forgetMistyped();
    change("board", changes);
    if (gameKey.value === keyBefore) return;
    typingIn = field;
    allSteps.value = continued
      ? earlier.with(-1, { ...continued, gameKey: gameKey.value })
      : [...earlier.slice(1 - MOST_UNDOS), { ...step, gameKey: gameKey.value }];
    if (pinnedOdds) carryPin(realign?.(pinnedOdds) ?? pinnedOdds);
  });
}

export function endTyping(): void {
  typingIn = undefined;
}

export function undo(): void {
  const step = steps.value.at(-1);
  if (!step) return;
  endTyping();
  batch(() => {
    forgetMistyped();
    allSteps.value = steps.value.slice(0, -1);
    change("board", step.before);
  });
}
