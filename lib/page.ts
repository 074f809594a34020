// What the page needs beyond the package's interface: `src/study`, and messages as data. The package does not export it.

import * as core from "./core.js";
import type { LongrunError } from "./types.js";

export type * from "./core.js";
export type { Settings as BoardSettings, Simulation as Run, Study as BoardStudy, View as DiceView } from "./core.js";
export {
  argueDuel,
  checkBoardText,
  classRuns,
  compare,
  expectedHits,
  inspect,
  margin,
  moduloBias,
  neededFormat,
  playMatch,
  reachFrame,
  studyBoard,
  studyLesson,
  studyReach,
  sweep,
} from "./core.js";
export { wasmUrl } from "./load.js";

/** An error with its `fault` and `places`, from which the page can word it in any language. */
export type CoreError = LongrunError & core.ErrorDetails;
export type Seeded = core.BoardOptions & core.WithSeed;
export type Sides = [core.Side, core.Side];
export type Triple = core.Match["counts"];
export type Mode = keyof core.Series;

export const exactStudy = core.DiceStudy.exact;
export const estimatedStudy = core.DiceStudy.estimate;
export const startRun = (options: Seeded) => new core.Simulation(options);
export const startLessonRun = (question: core.LessonQuestion) => new core.LessonRun(question);
export const startReachRun = (question: core.ReachQuestion & core.WithSeed) => new core.ReachRun(question);

/** A preset as a board file, with its keys in the order in which they were written. */
export function presetBoard(name: core.Preset): core.BoardFile {
  const [text, rules] = core.presetBoard(name);
  const file = JSON.parse(text);
  return rules ? { ...file, rules } : file;
}

/** The dice and rules in force, even on a board that cannot be played. */
export const boardSettings = (file: core.BoardFile, options: core.Choices = {}) =>
  core.boardSettings(options, { dice: file.dice, rules: file.rules }, file.jailSquare !== undefined);

export const frame = ({ odds, variances, race }: core.Study, tallies: core.Tally[]) =>
  core.frame({ probabilities: odds.probabilities, variances, bins: race?.bins }, tallies);
