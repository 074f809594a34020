import { parseDuel } from "longrun";
import { argueDuel, compare, playMatch, type Sides, type Triple } from "#page";

const MATCH_MILLISECONDS = 40;

/** Two expressions, or the text of a contest problem. */
export type DuelQuestion = { sides: Sides } | { contest: string };

function duel(question: DuelQuestion & { effort: number }, report: (share: number) => void) {
  const sides: Sides = "contest" in question ? parseDuel(question.contest) : question.sides;
  const [result, argument] = argueDuel(sides, question.effort, report);
  return { sides, result, argument };
}

export const compareJobs = {
  compare: ({ texts, effort }: { texts: string[]; effort: number }, report: (share: number) => void) =>
    compare(texts, effort, report),
  duel,
  match: ({ sides, soFar, rounds }: { sides: Sides; soFar: Triple; rounds: number }) =>
    playMatch(sides, soFar, rounds, MATCH_MILLISECONDS),
};
