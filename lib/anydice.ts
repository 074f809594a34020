import type { AnyDiceRun } from "./core.js";
import * as core from "./core.js";
import { ready } from "./load.js";

export type { AnyDiceOutput, AnyDiceRun } from "./core.js";

/** Runs a program in the language of AnyDice. `effort` multiplies the work budget, which covers all of it. */
export const runAnyDice: (program: string, options?: { effort?: number }) => AnyDiceRun = ready(core.runAnyDice);
