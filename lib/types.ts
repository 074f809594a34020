// The types that the package promises. They are generated from the Rust, into `core.d.ts`.

import type { ErrorDetails } from "./core.js";

export type {
  BoardFile,
  BoardOdds,
  BoardOptions,
  BoardReach,
  Card,
  Counts,
  Die,
  Distribution,
  Duel,
  Fairness,
  Fate,
  Income,
  Jump,
  Move,
  MoveEvent,
  RaceOdds,
  RaceTurns,
  ReachQuestion,
  Roll,
  Rules,
  Square,
  Tally,
  Value,
  Warning,
} from "./core.js";

/** What every function throws for bad input. */
export interface LongrunError extends Error, Omit<ErrorDetails, "fault" | "places"> {}
