import type { Counts, Roll, WithSeed } from "./core.js";
import * as core from "./core.js";
import { ready } from "./load.js";
import { unpack } from "./packed-roll.js";

export type { Counts, Die, Fate, Roll, Subtotal, Value } from "./core.js";

export interface RollOptions extends WithSeed {
  /** The most dice to throw, rerolls and cards included. More are a `limit` error. */
  maxDice?: number;
}

/** Rolls once. With `draws` (each a face's position, from 1) it scores dice already thrown. */
export const roll: (text: string, options?: RollOptions & { draws?: number[] }) => Roll = ready((text, options) =>
  unpack(core.rollPacked(text, options)),
);

/** Rolls a line that may hold several rolls, such as `6x 4d6dl1` or `d20+5; d8+3`. */
export const rollAll: (line: string, options?: RollOptions) => Roll[] = ready((line, options) =>
  core.rollAllPacked(line, options).map(unpack),
);

/** Rolls many times, and counts each outcome. */
export const rollMany: (text: string, options: WithSeed & { times: number }) => Counts = ready(core.rollMany);
