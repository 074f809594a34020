// The package's interface. Everything exported here keeps working in later versions.

export * from "./anydice.js";
export * from "./board.js";
export { init as default, type LongrunError } from "./load.js";
export * from "./odds.js";
export * from "./rolls.js";
