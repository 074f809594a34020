// The package's interface. Everything exported here keeps working in later versions.

import type { WithSeed } from "./core.js";
import * as core from "./core.js";
import { ready } from "./load.js";
import { unpack } from "./rolls.js";
import type {
  BoardFile,
  BoardOdds,
  BoardOptions,
  BoardReach,
  Counts,
  Distribution,
  Duel,
  Fairness,
  Income,
  RaceOdds,
  ReachQuestion,
  Roll,
  Tally,
  Warning,
} from "./types.js";

export { init as default } from "./load.js";
export { Simulation } from "./simulation.js";
export type * from "./types.js";

/** Rolls once. With `draws` (each a face's position, from 1) it scores dice already thrown. */
export const roll: (text: string, options?: WithSeed & { draws?: number[] }) => Roll = ready((text, options) =>
  unpack(core.roll(text, options)),
);

/** Rolls a line that may hold several rolls, such as `6x 4d6dl1` or `d20+5; d8+3`. */
export const rollAll: (line: string, options?: WithSeed) => Roll[] = ready((line, options) =>
  core.rollAll(line, options).map(unpack),
);

/** Rolls many times, and counts each outcome. */
export const rollMany: (text: string, options: WithSeed & { times: number }) => Counts = ready(core.rollMany);

/** The odds of every outcome; with `exact`, as whole-number weights too. `effort` multiplies the work budget. */
export const distribution: (text: string, options?: { exact?: boolean; effort?: number }) => Distribution = ready(
  core.distribution,
);

/** A chi-square test of observed throws. An impossible outcome is an error that names it. */
export const fairness: (text: string, counts: Counts) => Fairness = ready(core.fairness);

/** Who is likelier to roll higher. Each side is an expression, or each die's number of faces. */
export const duel: (a: string | number[], b: string | number[]) => Duel = ready(core.duel);

/** Reads M and N, then Alice's M numbers of faces, then Bob's N. */
export const parseDuel: (text: string) => [number[], number[]] = ready(core.parseDuel);

/** The three likeliest squares of Project Euler's board with two dice of `sides` faces, two digits each. */
export const monopolyOdds: (sides: number) => string = ready(core.monopolyOdds);

/** Each square's long-run share; with `afterRolls`, where the token stands after that many rolls. */
export const boardOdds: (options?: BoardOptions & { afterRolls?: number }) => BoardOdds = ready(core.boardOdds);

/** The chance that a roll finishes on a target within some rolls or turns, from where a token stands. */
export const boardReach: (options: ReachQuestion) => BoardReach = ready(core.boardReach);

/** Each property's expected rent for each roll that an opponent makes. */
export const boardIncome: (options?: BoardOptions) => Income[] = ready(core.boardIncome);

/** The exact distribution of a race's length, in rolls and in turns. */
export const raceOdds: (options: BoardOptions) => RaceOdds = ready(core.raceOdds);

/** A board's warnings. What would stop it being played is thrown. */
export const checkBoard: (board: BoardFile) => Warning[] = ready(core.checkBoard);

/** An order for each deck, to pass as `piles`. */
export const shufflePiles: (options?: BoardOptions & WithSeed) => Record<string, number[]> = ready(core.shufflePiles);

/** Plays `rolls` rolls from the start. */
export const simulate: (options: BoardOptions & WithSeed & { rolls: number }) => Tally = ready(core.simulate);
