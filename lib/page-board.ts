// What the page needs of boards beyond the package's interface.

import * as core from "./core.js";

export type { Settings as BoardSettings, Simulation as Run, Study as BoardStudy } from "./core.js";
export type Seeded = core.BoardOptions & core.WithSeed;

export const startRun = (options: Seeded) => new core.Simulation(options);
export const startReachRun = (question: core.ReachQuestion & core.WithSeed) => new core.ReachRun(question);

/** A preset as a board file, with its keys in the order in which they were written. */
export const presetBoard = (name: core.Preset): core.BoardFile => JSON.parse(core.presetText(name));

/** The dice and rules in force, even on a board that cannot be played. */
export const boardSettings = (file: core.BoardFile, options: core.Choices = {}) =>
  core.boardSettings(options, { dice: file.dice, rules: file.rules }, file.jailSquare !== undefined);

export const frame = ({ odds, variances, race }: core.Study, tallies: core.Tally[]) =>
  core.frame({ probabilities: odds.probabilities, variances, bins: race?.bins }, tallies);
