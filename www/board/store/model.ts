// What the Board's panels are given to draw. This is the one place that knows whether the exact answer is hidden:
// if so it is left out here, so that no panel can leak it.

import { computed } from "@preact/signals";
import type { BoardFile, Move, Square, Warning } from "longrun";
import type { Bin, BoardStudy, Frame, Race } from "#page";
import type { Settings } from "../../links/settings";
import type { Run } from "../../live/run";
import { baseline, type EarlierOdds, oddsOf, pin } from "./changes";
import { board, type Game, playedFile, solver } from "./game";
import { simulation } from "./simulation";

export type Question = Settings<"board">["question"];

/** Differences smaller than this are rounding. */
const SAME_ODDS = 1e-12;

export interface Comparison {
  /** The pinned game, or else how many changes ago the earlier odds were. */
  since: Game | number;
  before: EarlierOdds;
  after: number[];
  changes: EarlierOdds;
  /** Races are compared in visits a game, and loops in shares. */
  raceBefore?: Race;
}

export interface Model {
  game: Game;
  file: BoardFile;
  /** Whether `game` is still the one asked about. */
  isCurrent: boolean;
  warnings: Warning[];
  isSplit: boolean;
  hasDoubles: boolean;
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
type Gaps = Pick<Frame, "differences" | "margins" | "error">;

export const isHidden = computed(() => board.value.hidden);

function compare(study: BoardStudy): Comparison | undefined {
  const [pinned, earlier] = [pin.value, baseline.value];
  const since = pinned?.odds ? pinned.game : earlier?.changesSince;
  const [before, after] = [pinned?.odds ?? earlier?.odds, oddsOf(study)];
  const raceBefore = pinned?.odds ? pinned.race : earlier?.race;
  const isAlike = before?.length === after.length && !raceBefore === !study.race;
  if (!since || !isAlike) return undefined;
  const changeFrom = (was: number | undefined, square: number) => {
    if (was === undefined) return undefined;
    return Math.abs(after[square] - was) > SAME_ODDS ? after[square] - was : 0;
  };
  return { since, before, after, raceBefore, changes: before.map(changeFrom) };
}

export const model = computed((): Model | undefined => {
  if (!solver.answer.value) return undefined;
  const { question, output: study, isCurrent } = solver.answer.value;
  const game = question as Game;
  const exact = isHidden.value ? undefined : study;
  const comparison = exact && isCurrent ? compare(exact) : undefined;
  const { warnings, isSplit, hasDoubles, race } = study;
  return {
    game,
    file: game.board,
    isCurrent,
    warnings,
    isSplit,
    hasDoubles,
    lengthBins: race?.bins,
    exact,
    comparison,
  };
});

export const live = computed((): Live | undefined => {
  const run = simulation.current.value?.run;
  if (!run) return undefined;
  const { latest, trail } = run.drawn.value;
  // Counted by turns, a run has no sample until its first turn ends.
  const points = trail.filter(({ samples }) => samples > 0);
  const { differences, margins, error, move, tallies: _, ...seen } = latest;
  const gaps = isHidden.value ? undefined : { differences, margins, error, trail: points };
  return { run, seen, trail: points.map(({ samples, shares }) => ({ samples, shares })), move, gaps };
});

export const chosenSquare = computed(() => {
  const { square } = board.value;
  const isOnBoard = square !== undefined && square < (model.value?.file.squares.length ?? 0);
  return isOnBoard ? square : (model.value?.exact?.odds.ranking[0] ?? 0);
});

export const isProperty = ({ rent, rentPerPip }: Square): boolean => Boolean(rent ?? rentPerPip);

/** The questions that this game has an answer to. */
export const questions = computed((): Question[] => {
  if (isHidden.value) return ["longRun", "edit"];
  const hasRents = playedFile.value?.squares.some(isProperty);
  return hasRents ? ["longRun", "fromHere", "buy", "edit"] : ["longRun", "fromHere", "edit"];
});

export const question = computed(() =>
  questions.value.includes(board.value.question) ? board.value.question : "longRun",
);

/** A second question that shares a tab with the first. */
export type Further = "whoWins" | "nextStep";

export const further = computed((): Further | undefined => {
  if (question.value === "buy") return "nextStep";
  return question.value === "fromHere" && playedFile.value?.race ? "whoWins" : undefined;
});

/** What is being asked. */
export const topic = computed(() => (further.value && board.value[further.value] ? further.value : question.value));

/** The solved game as the chosen question counts it: only the long run and the editor go by the setting. */
export const countedGame = computed((): Game | undefined => {
  const game = model.value?.game;
  const own: Partial<Record<Question, Game["per"]>> = { fromHere: board.value.aheadIn, buy: "roll" };
  return game && { ...game, per: own[question.value] ?? game.per };
});
