// What the page needs beyond the package's interface: the types of `src/study`. The package does not export it.

import * as core from "./core.js";
import type {
  BoardFile,
  BoardOdds,
  BoardOptions,
  Counts,
  Duel,
  Fairness,
  LongrunError,
  Move,
  MoveEvent,
  Rules,
  Tally,
  Value,
  Warning,
} from "./types.js";

export { margin } from "./core.js";
export { wasmUrl } from "./load.js";

type Progress = (share: number) => void;
export type Seeded = BoardOptions & { seed?: string };
export type Sides = [string | number[], string | number[]];
export type Triple = [win: number, tie: number, loss: number];

export interface Bin {
  from: Value;
  to: Value;
}

export type Mode = "exactly" | "atLeast" | "atMost";
export type Series = Record<Mode, number[]>;

export interface Summary {
  mean?: number;
  stdDev?: number;
  median: Value;
  lowest: Value;
  highest: Value;
  outcomes: number;
  omitted: number;
}

export interface Part {
  text: string;
  reading: string;
  notes: string[];
}

export interface Observed {
  rolls: number;
  mean?: number;
  series: Series;
  bands: [number, number][];
  fit?: Fairness;
  verdict?: "few" | "consistent" | "unlikely";
  impossible: Value[];
}

export interface DiceView {
  summary: Summary;
  bins: Bin[];
  exact: Series;
  estimate?: { rolls: number; meanMargin?: number; margin: number };
  observed?: Observed;
}

export type Row = Record<Mode, number> & { outcome: Value; oneIn: number; fraction?: string };

export interface DiceStudy {
  view(observed: Counts): DiceView;
  rows(first: number, count: number): Row[];
  luck(value: Value): Row | undefined;
  free(): void;
}

export interface Comparison {
  bins: Bin[];
  entries: ({ summary: Summary; series: Series } | { error: LongrunError })[];
  duels: (Duel | undefined)[][];
  cycle: number[];
}

export type Argument = "symmetry" | "weights" | "sameDice" | "cutOff";

export interface Match {
  counts: Triple;
  rounds: number;
  shares: Triple;
  margins: Triple;
}

export interface Payback {
  squares: number[];
  isGroup: boolean;
  perRoll: number[];
  rolls: number[];
}

export interface Race {
  mean: number;
  stdDev: number;
  median: number;
  ninetieth: number;
  shortest?: number;
  seats: number[][];
  bins: Bin[];
  lengths: Series;
}

export interface BoardStudy {
  odds: BoardOdds;
  modal: string;
  variances: number[];
  arrivals: { event: MoveEvent; share: number; part: number }[][];
  paybacks: Payback[];
  warnings: Warning[];
  isSplit: boolean;
  fromTextbook?: number[];
  race?: Race;
}

export interface Frame {
  rolls: number;
  samples: number;
  counts: number[];
  shares: number[];
  inJail: number;
  differences: number[];
  margins: number[];
  top: number[];
  modal: string;
  isNoisy: boolean;
  error: number;
  expectedError: number;
  games?: { played: number; mean?: number; lengths: Series };
}

export interface Run {
  step(): Move;
  runWithin(milliseconds: number, rolls: number): Tally;
  free(): void;
}

/** Gives a function that returns JSON text its real type. */
const parsed =
  <A extends unknown[]>(call: (...args: A) => string) =>
  (...args: A) =>
    JSON.parse(call(...args), (_, value) => value ?? undefined);

function asStudy(study: core.DiceStudy): DiceStudy {
  return {
    view: parsed((observed) => study.view(observed)),
    rows: parsed((first, count) => study.rows(first, count)),
    luck: parsed((value) => study.luck(value)),
    free: () => study.free(),
  };
}

export const inspect: (line: string) => [parts: Part[], repeats: number] = parsed(core.inspect);
export const exactStudy = (text: string, effort: number, progress: Progress) =>
  asStudy(core.DiceStudy.exact(text, effort, progress));
export const estimatedStudy = (sample: Counts) => asStudy(core.DiceStudy.estimate(sample));
export const moduloBias: (faces: number) => { words: number; each: number; spare: number } = parsed(core.moduloBias);
export const compare: (texts: string[], progress: Progress) => Comparison = parsed(core.compare);
export const argueDuel: (sides: Sides) => [Duel, Argument] = parsed(core.argueDuel);
export const playMatch: (sides: Sides, soFar: Triple, rounds: number, milliseconds: number) => Match = parsed(
  core.playMatch,
);
export const checkBoardText: (text: string) => Warning[] = parsed(core.checkBoardText);

export type Preset = "euler84" | "official" | "snakes" | "harbour";
export type BoardSettings = Required<Rules> & { dice: string };

/** A preset as a board file, with its keys in the order in which they were written. */
export function presetBoard(name: Preset): BoardFile {
  const [text, rules] = parsed(core.presetBoard)(name);
  const file = JSON.parse(text);
  return rules ? { ...file, rules } : file;
}

/** The dice and rules in force, even on a board that cannot be played. */
export const boardSettings = (file: BoardFile, options: Pick<BoardOptions, "dice" | "rules"> = {}): BoardSettings =>
  parsed(core.boardSettings)(options, { dice: file.dice, rules: file.rules }, file.jailSquare !== undefined);

export const studyBoard: (options: BoardOptions, progress: Progress) => BoardStudy = parsed(core.studyBoard);
export const spreadFrames: (options: BoardOptions, rolls: number) => number[][] = parsed(core.spreadFrames);
export const classRuns: (options: Seeded, square: number, runs: number) => [number, number][][] = parsed(
  core.classRuns,
);
export const startRun = (options: Seeded): Run => new core.Simulation(options);
export const frame = ({ odds, variances, race }: BoardStudy, tallies: Tally[]): Frame =>
  parsed(core.frame)({ probabilities: odds.probabilities, variances, bins: race?.bins }, tallies);
