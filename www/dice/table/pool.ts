// The pool that the builder shows. It is read from the line and written back to it, so the two cannot disagree.

import type { Part } from "#page";
import { facesOf, type Term, termsOf } from "../../totals/terms";

export type Edge = "advantage" | "disadvantage";

export interface Pool {
  /** How many dice have each number of faces, in the order added. The pair thrown for an edge counts as one d20. */
  counts: Map<number, number>;
  bonus: number;
  edge?: Edge;
}

export const EMPTY_POOL: Pool = { counts: new Map(), bonus: 0 };

const EDGE_FACES = 20;
const EDGE_TEXTS: Record<Edge, string> = { advantage: "2d20kh1", disadvantage: "2d20kl1" };

export const countOf = (pool: Pool, faces: number): number => pool.counts.get(faces) ?? 0;

/** An edge needs a d20, and brings its own to a pool with no dice. */
export const canTakeEdge = (pool: Pool): boolean => pool.counts.size === 0 || pool.counts.has(EDGE_FACES);

export function withDice(pool: Pool, faces: number, added: number): Pool {
  const counts = new Map(pool.counts).set(faces, countOf(pool, faces) + added);
  if (counts.get(faces) === 0) counts.delete(faces);
  return { ...pool, counts, edge: counts.has(EDGE_FACES) ? pool.edge : undefined };
}

export function withEdge(pool: Pool, edge?: Edge): Pool {
  return { ...(pool.counts.has(EDGE_FACES) ? pool : withDice(pool, EDGE_FACES, 1)), edge };
}

function edgeOf({ amount, die, modifiers: [modifier, ...others] }: Term): Edge | undefined {
  if (amount !== 2 || die !== `d${EDGE_FACES}` || others.length > 0) return undefined;
  if (modifier.kind !== "keep" || modifier.amount !== 1) return undefined;
  if (modifier.keep === "highest" || modifier.keep === "allButLowest") return "advantage";
  return modifier.keep === "middle" ? undefined : "disadvantage";
}

function withTerm(pool: Pool, term: Term): Pool | undefined {
  if (term.label !== undefined) return undefined;
  if (term.die === undefined) return { ...pool, bonus: pool.bonus + term.sign * term.amount };
  const faces = facesOf(term.die);
  if (faces === undefined || term.sign < 0) return undefined;
  if (term.modifiers.length === 0) return withDice(pool, faces, term.amount);
  const edge = edgeOf(term);
  return edge && !pool.edge ? { ...withDice(pool, faces, 1), edge } : undefined;
}

/** Nothing, if the roll says more than a pool can. */
export function poolOf({ phrase }: Part): Pool | undefined {
  return termsOf(phrase)?.reduce<Pool | undefined>((pool, term) => pool && withTerm(pool, term), EMPTY_POOL);
}

function diceTexts(faces: number, count: number, edge?: Edge): string[] {
  if (edge && faces === EDGE_FACES) return [EDGE_TEXTS[edge], ...diceTexts(faces, count - 1)];
  return count === 0 ? [] : [`${count === 1 ? "" : count}d${faces}`];
}

export function textOf({ counts, bonus, edge }: Pool): string {
  const dice = [...counts].flatMap(([faces, count]) => diceTexts(faces, count, edge)).join("+");
  if (bonus === 0) return dice;
  return bonus > 0 && dice ? `${dice}+${bonus}` : `${dice}${bonus}`;
}
