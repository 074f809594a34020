// What the page needs beyond the package's interface: `src/study`, and messages as data. The package does not export it.

import type * as core from "./core.js";
import type { LongrunError } from "./load.js";

export type { View as DiceView } from "./core.js";
export * from "./core.js";
export { wasmUrl } from "./load.js";
export * from "./page-board.js";
// These take the place of the core's own.
export { boardSettings, frame } from "./page-board.js";
export * from "./page-rolls.js";

/** An error with its `fault` and `places`, from which the page can word it in any language. */
export type CoreError = LongrunError & core.ErrorDetails;
export type Sides = [core.Side, core.Side];
export type Triple = core.Match["counts"];
export type Mode = keyof core.Series;
