import type {
  BoardFile,
  BoardOdds,
  BoardOptions,
  BoardReach,
  BoardWait,
  Income,
  RaceOdds,
  ReachQuestion,
  Tally,
  WaitQuestion,
  Warning,
  WithSeed,
} from "./core.js";
import * as core from "./core.js";
import { ready } from "./load.js";

export type {
  BoardFile,
  BoardOdds,
  BoardOptions,
  BoardReach,
  BoardWait,
  Card,
  Income,
  Jump,
  Move,
  MoveEvent,
  RaceOdds,
  RaceTurns,
  ReachQuestion,
  Rules,
  Square,
  Tally,
  WaitQuestion,
  Warning,
} from "./core.js";
export { Simulation } from "./simulation.js";

/** The three likeliest squares of Project Euler's board with two dice of `sides` faces, two digits each. */
export const monopolyOdds: (sides: number) => string = ready(core.monopolyOdds);

/** Each square's long-run share; with `afterRolls`, where the token stands after that many rolls. */
export const boardOdds: (options?: BoardOptions & { afterRolls?: number }) => BoardOdds = ready(core.boardOdds);

/** The chance that a roll lands on a target within some rolls or turns, from where a token stands. */
export const boardReach: (options: ReachQuestion) => BoardReach = ready(core.boardReach);

/** Whether a roll ever lands on a target, and the mean wait until one does. */
export const boardWait: (options: WaitQuestion) => BoardWait = ready(core.boardWait);

/** Each property's expected rent for each roll that an opponent makes. */
export const boardIncome: (options?: BoardOptions) => Income[] = ready(core.boardIncome);

/** The exact distribution of a race's length, in rolls and in turns. */
export const raceOdds: (options: BoardOptions) => RaceOdds = ready(core.raceOdds);

/** Each player's chance of finishing first. They stand on `squares`, play in that order, and do not interact. */
export const raceWinners: (options: BoardOptions & { squares: number[] }) => number[] = ready(core.raceWinners);

/** A board's warnings. What would stop it being played is thrown. */
export const checkBoard: (board: BoardFile) => Warning[] = ready(core.checkBoard);

/** An order for each deck, to pass as `piles`. */
export const shufflePiles: (options?: BoardOptions & WithSeed) => Record<string, number[]> = ready(core.shufflePiles);

/** Plays `rolls` rolls from the start. */
export const simulate: (options: BoardOptions & WithSeed & { rolls: number }) => Tally = ready(core.simulate);
