// What the Board's panels are given to draw. This is the one place that knows whether the exact answer is hidden:
// if so it is left out here, so that no panel can leak it.

import { computed } from "@preact/signals";
import type { BoardFile, Move } from "longrun";
import type { Bin, BoardStudy, BoardWarning, Frame, Race } from "#page";
import type { Settings } from "../../links/settings";
import type { Run } from "../../live/run";
import { baseline, type EarlierOdds, pin } from "./changes";
import { board, type Game, solver } from "./game";
import { simulation } from "./simulation";
import { visitsAGame } from "./visits";

export type Question = Settings<"board">["question"];

/** Differences smaller than this are rounding. */
const SAME_ODDS = 1e-12;

export interface Comparison {
  /** The pinned game, or else how many changes ago the earlier odds were. */
  since: Game | number;
  before: EarlierOdds;
  after: number[];
  changes: EarlierOdds;
  /** Two races are compared in visits a game, as their boards show them. Anything else is compared in shares. */
  isInVisits: boolean;
  /** If the earlier board was a race. */
  raceBefore?: Race;
}

export interface Model {
  game: Game;
  file: BoardFile;
  /** Whether `game` is still the one asked about. */
  isCurrent: boolean;
  warnings: BoardWarning[];
  isSplit: boolean;
  /** For a race, the bins of its chart of lengths. */
  lengthBins?: Bin[];
  exact?: BoardStudy;
  comparison?: Comparison;
}

export interface Live {
  run: Run;
  seen: Omit<Frame, keyof Gaps>;
  trail: Pick<Frame, "samples" | "shares">[];
  move?: Move;
  gaps?: Gaps & { trail: Pick<Frame, "samples" | "error">[] };
}

/** How far a run is from the exact odds. */
type Gaps = Pick<Frame, "differences" | "margins" | "error" | "expectedError">;

export const isHidden = computed(() => board.value.hidden);

function compare({ odds, race }: BoardStudy): Comparison | undefined {
  const [pinned, earlier] = [pin.value, baseline.value];
  const since = pinned?.odds ? pinned.game : earlier?.changesSince;
  const sharesBefore = pinned?.odds ?? earlier?.odds;
  if (!since || sharesBefore?.length !== odds.probabilities.length) return undefined;
  const raceBefore = pinned?.odds ? pinned.race : earlier?.race;
  const isInVisits = Boolean(race && raceBefore && sharesBefore.at(-1));
  const before = isInVisits ? visitsAGame(sharesBefore) : sharesBefore;
  const after = isInVisits ? visitsAGame(odds.probabilities) : odds.probabilities;
  const changeFrom = (was: number | undefined, square: number) => {
    if (was === undefined) return undefined;
    return Math.abs(after[square] - was) > SAME_ODDS ? after[square] - was : 0;
  };
  return { since, before, after, isInVisits, raceBefore, changes: before.map(changeFrom) };
}

export const model = computed((): Model | undefined => {
  if (!solver.answer.value) return undefined;
  const { question, output: study, isCurrent } = solver.answer.value;
  const game = question as Game;
  const exact = isHidden.value ? undefined : study;
  const comparison = exact && isCurrent ? compare(exact) : undefined;
  const { warnings, isSplit, race } = study;
  return { game, file: game.board, isCurrent, warnings, isSplit, lengthBins: race?.bins, exact, comparison };
});

export const live = computed((): Live | undefined => {
  const run = simulation.current.value?.run;
  if (!run) return undefined;
  const { latest, trail } = run.drawn.value;
  // Counted by turns, a run has no sample until its first turn ends.
  const points = trail.filter(({ samples }) => samples > 0);
  const { differences, margins, error, expectedError, move, tallies: _, ...seen } = latest;
  const gaps = isHidden.value ? undefined : { differences, margins, error, expectedError, trail: points };
  return { run, seen, trail: points.map(({ samples, shares }) => ({ samples, shares })), move, gaps };
});

export const chosenSquare = computed(() => {
  const { square } = board.value;
  const isOnBoard = square !== undefined && square < (model.value?.file.squares.length ?? 0);
  return isOnBoard ? square : (model.value?.exact?.odds.ranking[0] ?? 0);
});

/** The questions that this game has an answer to. */
export const questions = computed((): Question[] => {
  const exact = model.value?.exact;
  if (!exact) return ["longRun", "edit"];
  return exact.paybacks.length > 0 ? ["longRun", "fromHere", "buy", "edit"] : ["longRun", "fromHere", "edit"];
});

export const question = computed(() =>
  questions.value.includes(board.value.question) ? board.value.question : "longRun",
);

/** The solved game as the chosen question counts it: only the long run and the editor go by the setting. */
export const countedGame = computed((): Game | undefined => {
  const game = model.value?.game;
  const own: Partial<Record<Question, Game["per"]>> = { fromHere: board.value.aheadIn, buy: "roll" };
  return game && { ...game, per: own[question.value] ?? game.per };
});
