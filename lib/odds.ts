import type { Counts, Distribution, Duel, Fairness } from "./core.js";
import * as core from "./core.js";
import { ready } from "./load.js";

export type { Absence, Distribution, Duel, Fairness } from "./core.js";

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
