// Every change to the game passes through here, so each can be undone alone and held against the odds before it.

import { batch, computed, signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import type { BoardStudy, Race } from "#page";
import { write } from "../../links/address";
import { change, type Settings } from "../../links/settings";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { keepDraft } from "./drafts";
import {
  board,
  boardKey,
  type Game,
  game,
  gameKey,
  type Mistyping,
  mistyped,
  playedFile,
  setMistyped,
  solver,
} from "./game";

const MOST_UNDOS = 200;

export type Changes = Partial<Settings<"board">>;

/** Earlier odds, lined up with today's squares. A square that did not exist then has none. */
export type EarlierOdds = (number | undefined)[];

interface Baseline {
  /** In visits a game, if they are of a `race`. */
  odds: EarlierOdds;
  race?: Race;
  changesSince: number;
}

interface Step {
  /** What the changed settings were. */
  before: Changes;
  fileBefore?: BoardFile;
  /** The game that it led to. After Back or a link the game is another, and the step says nothing about that one. */
  gameKey: string;
  baseline?: Baseline;
  field?: string;
  kind?: Manner["kind"];
}

export interface Manner {
  /** Typing in one field is one step, until `endTyping`. */
  field?: string;
  /** A cosmetic change cannot move the odds, and those after a resize or of another board have nothing to do with these. */
  kind?: "cosmetic" | "resize" | "anotherBoard";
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
/** The typing that wrong text took back. Once that is mended, it is held against the same odds as before. */
let withdrawn: Step | undefined;

/** A race's squares are read in visits a game, and a loop's in shares. */
export const oddsOf = ({ visits, odds }: BoardStudy): number[] => visits ?? odds.probabilities;

export const canUndo = computed(() => steps.value.length > 0 || mistyped.value !== undefined);
export const baseline = computed(() => steps.value.at(-1)?.baseline);

/** What was pinned. It has odds only for the board that it was pinned on, and for edits of that. */
export const pin = computed(
  () => pinned.value && { ...pinned.value, odds: pinned.value.odds.get(boardKey(game.value.board)) },
);

export function pinOdds(): void {
  const study = solver.current.value;
  if (!study) return;
  pinned.value = { game: game.value, race: study.race, odds: new Map([[boardKey(game.value.board), oddsOf(study)]]) };
}

export function unpin(): void {
  pinned.value = undefined;
}

function carryPin(odds: EarlierOdds): void {
  const key = boardKey(game.value.board);
  if (!pinned.value || pinned.value.odds.has(key)) return;
  pinned.value = { ...pinned.value, odds: new Map(pinned.value.odds).set(key, odds) };
}

const startsAfresh = (kind: Manner["kind"]) => kind === "resize" || kind === "anotherBoard";

function nextBaseline({ kind, realign }: Manner): Baseline | undefined {
  if (startsAfresh(kind)) return undefined;
  const study = solver.current.value;
  const present = study && { odds: oddsOf(study), race: study.race, changesSince: 0 };
  if (kind === "cosmetic") return baseline.value ?? present;
  const from = present ?? baseline.value;
  return from && { ...from, odds: realign?.(from.odds) ?? from.odds, changesSince: from.changesSince + 1 };
}

/** The step that more typing in this field would carry on. */
function typingStep(field?: string): Step | undefined {
  const last = steps.value.at(-1);
  return field !== undefined && field === typingIn && field === last?.field ? last : undefined;
}

/** For a field whose first digits would do lasting harm, as 3 would on the way to 37 squares. */
export const fileBeforeTyping = (field: string): BoardFile | undefined =>
  typingStep(field)?.fileBefore ?? playedFile.value;

function newStep(changes: Changes, manner: Manner): Omit<Step, "gameKey"> {
  const { field, kind } = manner;
  const keys = Object.keys(changes) as (keyof Changes)[];
  const before: Changes = Object.fromEntries(keys.map((key) => [key, board.value[key]]));
  const continued = typingStep(field);
  if (continued) return { ...continued, before: { ...before, ...continued.before } };
  const mended = mistyped.value?.field === field && withdrawn?.field === field ? withdrawn : undefined;
  const baseline = mended ? mended.baseline : nextBaseline(manner);
  return { before, field, kind, fileBefore: playedFile.value, baseline };
}

/** Another board leaves the draft of the former one as it is. */
function apply(changes: Changes, kind: Manner["kind"]): void {
  const from = playedFile.value;
  change("board", changes);
  if (kind !== "anotherBoard") keepDraft(from);
}

export function changeGame(changes: Changes, manner: Manner = {}): void {
  const { field, kind, realign } = manner;
  const keyBefore = gameKey.value;
  const step = newStep(changes, manner);
  const earlier = typingStep(field) ? steps.value.slice(0, -1) : steps.value.slice(1 - MOST_UNDOS);
  const pinnedOdds = startsAfresh(kind) ? undefined : pin.value?.odds;
  // Going from preset to preset edits nothing, so it leaves nothing to undo or to compare with.
  const isBrowsing = changes.preset !== undefined && !board.value.file;
  batch(() => {
    if (mistyped.value?.field === field) setMistyped(undefined);
    else dropMistyped();
    withdrawn = undefined;
    apply(changes, kind);
    if (gameKey.value === keyBefore) return;
    typingIn = field;
    allSteps.value = isBrowsing ? [] : [...earlier, { ...step, gameKey: gameKey.value }];
    if (pinnedOdds) carryPin(realign?.(pinnedOdds) ?? pinnedOdds);
  });
}

export function endTyping(): void {
  typingIn = undefined;
}

function takeBack(step: Step): void {
  endTyping();
  allSteps.value = steps.value.slice(0, -1);
  apply(step.before, step.kind);
}

export function undo(): void {
  const step = steps.value.at(-1);
  if (mistyped.value) setMistyped(undefined);
  else if (step) batch(() => takeBack(step));
}

/** Takes back what was typed on the way to wrong text, in the address too, so that its first digits are not in force. */
export function mistype(mistyping: Mistyping): void {
  const typed = typingStep(mistyping.field);
  batch(() => {
    if (mistyped.value?.field !== mistyping.field) dropMistyped();
    if (typed) {
      withdrawn = typed;
      takeBack(typed);
      void write();
    }
    setMistyped(mistyping);
  });
}

/** Gives up on wrong text that was left unmended, and says so. */
export function dropMistyped(): void {
  const label = mistyped.peek()?.label;
  if (label !== undefined) notify(words.board.notTaken(label));
  withdrawn = undefined;
  setMistyped(undefined);
}
