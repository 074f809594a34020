import type { Counts, Roll, WithSeed } from "./core.js";
import * as core from "./core.js";
import { ready } from "./load.js";
import { unpack } from "./packed-roll.js";

export type { Counts, Die, Fate, Roll, Value } from "./core.js";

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
