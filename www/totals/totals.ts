// The totals inside a roll, added up from its dice. Where one is not certain, there is none.

import type { Die } from "longrun";
import type { Instruction } from "#page";
import { type Term, termsOf } from "./terms";

export interface Subtotal {
  label: string;
  value: number;
  dice: Die[];
}

type Scored = Term & { value: number; dice: Die[] };

const sumOf = (items: { value: number }[]) => items.reduce((sum, { value }) => sum + value, 0);
const isWhole = ({ value }: { value: number }) => Number.isSafeInteger(value);

/** A count of successes is no sum of faces, and sorting parts extra dice from those that set them off. */
const isSumOfDice = ({ modifiers }: Term) => modifiers.every(({ kind }) => kind !== "count" && kind !== "sort");

/** Deals the dice out to their terms. An extra die follows the die that exploded. */
function score(terms: Term[] | undefined, dice: Die[]): Scored[] | undefined {
  if (!terms?.every(isSumOfDice) || !dice.every((die) => isWhole(die) && die.shown === undefined)) return undefined;
  const starts = dice.flatMap((die, place) => (die.fates.includes("extra") ? [] : [place]));
  let dealt = 0;
  const scored = terms.map((term) => {
    if (term.die === undefined) return { ...term, value: term.sign * term.amount, dice: [] };
    const own = dice.slice(starts[dealt] ?? dice.length, starts[dealt + term.amount]);
    const kept = own.filter((die) => !die.fates.includes("dropped"));
    dealt += term.amount;
    return { ...term, value: term.sign * sumOf(kept), dice: own };
  });
  const size = sumOf(scored.map(({ value }) => ({ value: Math.abs(value) })));
  return dealt === starts.length && Number.isSafeInteger(size) ? scored : undefined;
}

/** What the dice came to in a test such as `d20+4 >= 15`, which has dice on one side only. */
export function testedTotal(phrase: Instruction, dice: Die[]): number | undefined {
  if (phrase.kind !== "score" || phrase.condition.kind !== "compare") return undefined;
  const sides = [termsOf(phrase.condition.left), termsOf(phrase.condition.right)];
  const thrown = sides.filter((terms) => !terms || terms.some((term) => term.die));
  const scored = thrown.length === 1 ? score(thrown[0], dice) : undefined;
  return scored && sumOf(scored);
}

/**
 * In `2d6+4 [slash]` the label stands on the 4 and speaks for the dice before it. No other term without a label has a
 * sure owner: the 4 in `d8 [slash] + 4 + d6 [fire]` may be either's, and the d20 in `d20 + d4 [bless]` is no blessing.
 */
function labelAt(terms: Term[], place: number): string | undefined {
  const [term, next] = [terms[place], terms.at(place + 1)];
  return term.label ?? (term.die && !next?.die ? next?.label : undefined);
}

/** One for each label, if there are several, and each has dice, and together they make up the roll. */
export function subtotalsOf(phrase: Instruction, dice: Die[]): Subtotal[] | undefined {
  const terms = termsOf(phrase) ?? [];
  const owners = terms.map((_, place) => labelAt(terms, place));
  const labels = [...new Set(owners)];
  if (labels.length < 2 || !labels.every((label) => label !== undefined)) return undefined;
  const scored = score(terms, dice) ?? [];
  const subtotals = labels.map((label) => {
    const own = scored.filter((_, place) => owners[place] === label);
    return { label, value: sumOf(own), dice: own.flatMap((term) => term.dice) };
  });
  return subtotals.every((subtotal) => subtotal.dice.length > 0) ? subtotals : undefined;
}
