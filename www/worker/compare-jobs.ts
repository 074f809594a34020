import { parseDuel } from "longrun";
import { argueDuel, compare, playMatch, type Sides, type Triple } from "#page";

const MATCH_MILLISECONDS = 40;

/** Two expressions, or the text of a contest problem. */
export type DuelQuestion = { sides: Sides } | { contest: string };

function duel(question: DuelQuestion, report: (share: number) => void) {
  const sides: Sides = "contest" in question ? parseDuel(question.contest) : question.sides;
  const [result, argument] = argueDuel(sides, 1, report);
  return { sides, result, argument };
}

export const compareJobs = {
  compare: (texts: string[], report: (share: number) => void) => compare(texts, 1, report),
  duel,
  match: ({ sides, soFar, rounds }: { sides: Sides; soFar: Triple; rounds: number }) =>
    playMatch(sides, soFar, rounds, MATCH_MILLISECONDS),
};
