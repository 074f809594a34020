// The builder's pool, and how it is written in the line.

import type { Typed } from "../../ui/fields";

/** So many dice of one kind. A field that holds a mistake has its text here, in place of a number. */
export interface Group {
  count: Typed;
  faces: Typed;
}

/** Coins do not add up with dice, so a pool holds the one or the other. */
export type Pool = { groups: Group[]; bonus: number; coins?: undefined } | { coins: Typed };
type DicePool = Extract<Pool, { groups: Group[] }>;

export const EMPTY_POOL: DicePool = { groups: [], bonus: 0 };

/** A coin's two sides in each language, so that a link from one shows in the builder of the other. */
const SIDES = { en: ["heads", "tails"], it: ["testa", "croce"] };
type Language = keyof typeof SIDES;

export const dicePoolOf = (pool?: Pool): DicePool => (pool && pool.coins === undefined ? pool : EMPTY_POOL);

export function countOf(pool: Pool | undefined, faces: number): number {
  const alike = dicePoolOf(pool).groups.filter((group) => group.faces === faces);
  return alike.reduce((sum, { count }) => sum + (typeof count === "number" ? count : 0), 0);
}

function hasMistake(pool: Pool): boolean {
  const fields = pool.coins === undefined ? pool.groups.flatMap(({ count, faces }) => [count, faces]) : [pool.coins];
  return fields.some((field) => typeof field === "string");
}

/** One coin shows its side. Several show how many are heads. */
function coinsText(count: Typed, language: Language): string {
  const [heads, tails] = SIDES[language];
  const coin = `d{"${heads}", "${tails}"}`;
  return count === 1 ? coin : `count(${count}${coin}, "${heads}")`;
}

/** The coins that `textOf` would write as this text, if any. */
export function coinsIn(text: string): Pool | undefined {
  const coins = Number(/\d+/.exec(text)?.[0] ?? 1);
  const languages = Object.keys(SIDES) as Language[];
  return languages.some((language) => coinsText(coins, language) === text) ? { coins } : undefined;
}

/** A pool with a mistake in it has no text, so that no older number stays in play. */
export function textOf(pool: Pool, language: Language): string {
  if (hasMistake(pool) || pool.coins === 0) return "";
  if (pool.coins !== undefined) return coinsText(pool.coins, language);
  const thrown = pool.groups.filter(({ count }) => count !== 0);
  const dice = thrown.map(({ count, faces }) => `${count === 1 ? "" : count}d${faces}`).join("+");
  if (pool.bonus === 0) return dice;
  return pool.bonus > 0 && dice ? `${dice}+${pool.bonus}` : `${dice}${pool.bonus}`;
}
