import { figure, whole } from "../format";
import { plural, rolls } from "./grammar";

export const lesson = {
  title: "In class",
  enter: "In class: watch the frequency settle",
  leave: "Leave the lesson",
  revealAndLeave: "Reveal and leave",
  tooManyOutcomes: "This roll has too many outcomes to follow one by one. Ask a question of it, such as d1000 > 900.",
  teacher: { title: "For the teacher", hint: "Question, seed and stop" },
  manyRuns: { title: "Many runs at once", hint: "As a class would get them" },
  ownQuestion: "Your question for the class",
  seed: "Seed",
  noSeed: "None",
  stopAt: "Stop at roll",
  count: "Count",
  outcome: "Outcome",
  events: {
    exactly: (outcome: string) => outcome,
    atLeast: (outcome: string) => `${outcome} or more`,
    atMost: (outcome: string) => `${outcome} or less`,
  },
  answer: (hasPassed: boolean): string => (hasPassed ? "Yes" : "No"),

  roll: "Roll",
  noRollsYet: "No rolls yet.",
  rollsUnit: (count: number) => plural(count, { one: "roll", other: "rolls" }),
  question: (event: string) => `How often is it ${event}?`,
  frequency: "Relative frequency",
  probability: "Probability",
  outOf: (some: number, all: number) => `${whole(some)} of ${whole(all)}`,
  hide: "Hide the answer and start again",
  reveal: "Reveal the exact answer",
  guess: "Make a guess, then roll and see.",
  law: "The more you roll, the nearer the frequency tends to be to the probability: the law of large numbers.",
  expected: (mean: number, fewest: number, most: number) =>
    `Expected so far: ${figure(mean)}. Luck usually gives from ${whole(fewest)} to ${whole(most)}.`,
  told: (rolled: string, event: string, hits: number, count: number) =>
    `Rolled ${rolled}. It has been ${event} in ${whole(hits)} of ${rolls(count)}.`,

  frequencySoFar: (event: string) => `The frequency of ${event}, roll by roll`,
  rolls: "Rolls",
  everyOutcome: "Every outcome",
  caption: (text: string, count: number, seed: string) => `${text}, ${rolls(count)}${seed && `, seed ${seed}`}`,

  favourable: (event: string, favourable: number, possible: number) =>
    plural(favourable, {
      one: `1 of ${whole(possible)} cases gives ${event}`,
      other: `${whole(favourable)} of ${whole(possible)} cases give ${event}`,
    }),
  possible: (factors: number[], possible: number) =>
    `There are ${factors.length > 1 ? `${factors.map(whole).join(" × ")} = ` : ""}${whole(possible)} equally likely cases.`,
  noCases: "Cases are counted only for a few dice, thrown alike in every roll, so that all are equally likely.",
  grid: "The cases: the first die by row, the second by column",
  /** For a test that fails, and one that passes. */
  marks: ["·", "✓"],
  counts: "Counts",
  cases: "Cases",
  favourableCases: "Favourable cases",
  possibleCases: "Possible cases",
  downloadCsv: "Download the counts as CSV",
  times: "Times",
  share: "Frequency",
};
