// A roll's text as a flat sum of dice and numbers, where it is one.

import type { Instruction, MembersPhrase, ModifierPhrase, Operation, Quantity } from "#page";

/** So many of one die, or with no `die`, the number itself. */
export interface Term {
  sign: number;
  amount: number;
  die?: string;
  modifiers: ModifierPhrase[];
  label?: string;
}

type Phrase = Instruction | Quantity;

const SIGNS: Partial<Record<Operation["arithmetic"], number>> = { add: 1, subtract: -1 };

function diceTerms(members: MembersPhrase, modifiers: ModifierPhrase[]): Term[] | undefined {
  if (members.kind !== "dice" || members.count.kind !== "number" || members.die.kind !== "fixed") return undefined;
  return [{ sign: 1, amount: members.count.value, die: members.die.notation, modifiers }];
}

function signed(phrase: Phrase, sign?: number): Term[] | undefined {
  return sign === undefined ? undefined : termsOf(phrase)?.map((term) => ({ ...term, sign: term.sign * sign }));
}

function summed(first: Phrase, operations: Operation[]): Term[] | undefined {
  const addends = [termsOf(first), ...operations.map(({ arithmetic, operand }) => signed(operand, SIGNS[arithmetic]))];
  return addends.every((terms) => terms !== undefined) ? addends.flat() : undefined;
}

function labelled(phrase: Phrase, label: string): Term[] | undefined {
  const terms = termsOf(phrase);
  return terms?.every((term) => term.label === undefined) ? terms.map((term) => ({ ...term, label })) : undefined;
}

/** The terms in the order written, which is the order in which their dice are thrown. */
export function termsOf(phrase: Phrase): Term[] | undefined {
  switch (phrase.kind) {
    case "number":
      return Number.isSafeInteger(phrase.value) ? [{ sign: 1, amount: phrase.value, modifiers: [] }] : undefined;
    case "roll":
      return diceTerms(phrase.members, phrase.modifiers);
    case "pool":
      return diceTerms(phrase.members, []);
    case "calculate":
    case "calculation":
      return summed(phrase.first, phrase.operations);
    case "negative":
      return signed(phrase.of, -1);
    case "labelled":
      return labelled("quantity" in phrase ? phrase.quantity : phrase.instruction, phrase.label);
    case "take":
      return termsOf(phrase.quantity);
    case "aside":
    case "result":
      return termsOf(phrase.instruction);
    default:
      return undefined;
  }
}

/** The number of faces of a die such as `d8`, numbered from 1. */
export function facesOf(die: string): number | undefined {
  return /^d\d+$/.test(die) ? Number(die.slice(1)) : undefined;
}
