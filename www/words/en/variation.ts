import { outcome, whole } from "../format";
import { list, plural } from "./grammar";

const TAIL = "very rare, very large results could change it";

const where = (names: string[], values: number[]) =>
  list(names.map((name, index) => `${name} is ${outcome(values[index])}`));

export const variation = {
  vary: (name: string) => `Vary ${name}`,
  rangeOf: (name: string) => `The range of ${name}`,
  fields: { from: "From", to: "To", step: "In steps of" },
  tooFew: "The range must end at least one step above its start.",
  tooMany: (count: number, most: number) =>
    `That is ${whole(count)} values, and the most is ${whole(most)}. Narrow the range, or take larger steps.`,

  meanTitle: (name: string, from: number, to: number) =>
    `The mean, for ${name} from ${outcome(from)} to ${outcome(to)}`,
  chanceTitle: (name: string, from: number, to: number) =>
    `The chance, for ${name} from ${outcome(from)} to ${outcome(to)}`,
  tableTitle: (figure: string, rows: string, columns: string) => `${figure}, by ${rows} and ${columns}`,
  measures: { mean: "Mean", pass: "Chance", text: (text: string) => `“${text}”` },
  ofEntry: (entry: string, text: string) => `${entry}: ${text}`,
  difference: "Second less first",
  gapInPoints: "Second less first, in points",

  crossingKey: "Crossing",
  crossing: (rising: string, falling: string, name: string, [before, after]: [number, number]) =>
    `${rising} overtakes ${falling} as ${name} goes from ${outcome(before)} to ${outcome(after)}.`,
  gap: (count: number, names: string[], first: number[], why: string) =>
    plural(count, {
      one: `There is no answer where ${where(names, first)}. ${why}`,
      other: `${whole(count)} values have no answer, the first where ${where(names, first)}. ${why}`,
    }),
  unsettled: (count: number) =>
    plural(count, {
      one: `At one value no mean can be given, since ${TAIL}.`,
      other: `At ${whole(count)} values no mean can be given, since ${TAIL}.`,
    }),
  /** Why a mean or a spread is absent. */
  absence: {
    tail: `No figure can be given, since ${TAIL}.`,
    text: "Texts and tuples have no mean or spread.",
    empty: "The empty die has no outcomes.",
  },
  tooManyTexts: "There are too many different texts to draw a curve for each. Ask for a number or a test instead.",
};
