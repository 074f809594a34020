import { outcome, whole } from "../../ui/format";
import { plural } from "./grammar";

export const variation = {
  vary: (name: string) => `Vary ${name}`,
  fields: { from: "From", to: "To", step: "In steps of" },
  tooFew: "The range must end at least one step above its start.",
  tooMany: (count: number, most: number) =>
    `That is ${whole(count)} values, and the most is ${whole(most)}. Narrow the range, or take larger steps.`,

  meanTitle: (name: string, from: number, to: number) =>
    `The mean, for ${name} from ${outcome(from)} to ${outcome(to)}`,
  chanceTitle: (name: string, from: number, to: number) =>
    `The chance, for ${name} from ${outcome(from)} to ${outcome(to)}`,
  measures: { mean: "Mean", pass: "Chance", text: (text: string) => `“${text}”` },
  ofEntry: (entry: string, text: string) => `${entry}: ${text}`,
  difference: "Second less first",
  gapInPoints: "Second less first, in points",

  crossingKey: "Crossing",
  crossing: (rising: string, falling: string, name: string, [before, after]: [number, number]) =>
    `${rising} overtakes ${falling} as ${name} goes from ${outcome(before)} to ${outcome(after)}.`,
  gap: (count: number, name: string, first: number, why: string) =>
    plural(count, {
      one: `There is no answer where ${name} is ${outcome(first)}. ${why}`,
      other: `${whole(count)} values have no answer, the first where ${name} is ${outcome(first)}. ${why}`,
    }),
  tooManyTexts: "There are too many different texts to draw a curve for each. Ask for a number or a test instead.",

  download: "Download the curves as CSV",
  fileName: (name: string) => `varying ${name}`,
};
