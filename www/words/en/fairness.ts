import type { Fairness, Value } from "longrun";
import { chance, decimal, figure, outcome, whole } from "../format";
import { counted, plural, throws } from "./grammar";

const times = (count: number) => plural(count, { one: "once", other: `${whole(count)} times` });
const degreesOfFreedom = counted("degree of freedom", "degrees of freedom");
const about = (expected: number) => (expected < 0.01 ? "almost never" : `about ${figure(expected)} times`);

export const fairness = {
  panel: { title: "Are the dice fair?", hint: "Test your rolls, or a real die" },
  topic: "What to look at",
  topics: { rolls: "My rolls", ownDie: "Test my own die", why: "Why fair" },

  rolls: {
    test: "Test",
    results: (text?: string) => (text ? `The results of ${text}` : "The results of the roll above"),
    faces: (die: string) => `Every ${die} that was thrown`,
    none: "Roll the dice above, and their results are tested here.",
  },
  chart: {
    title: (text: string) => `Throws of ${text} against the exact odds`,
    result: "Result",
    share: "Share of throws",
    exact: "Exact",
  },
  verdict: {
    impossible: (text: string, values: Value[]) =>
      `A ${text} cannot give ${values.map(outcome).join(", ")}. Check the throws. Or did you throw other dice?`,
    few: "Too few rolls to tell.",
    keepRolling: "Even a loaded die could look like this, so keep rolling.",
    consistent: "Consistent with fair.",
    couldHide: (value: Value, fair: number, highest: number) =>
      `These throws could still hide a bias: the chance of ${outcome(value)} may be as high as ${chance(highest)}, where fair is ${chance(fair)}.`,
    unlikely: "Unlikely if fair.",
    outcome: (value: Value, seen: number, expected: number) =>
      `${outcome(value)} ${seen === 0 ? "never came up" : `came up ${times(seen)}`}, where fair dice would give it ${about(expected)}.`,
    mean: (seen: number, expected: number) =>
      `The throws run ${seen > expected ? "high" : "low"}: they average ${decimal(seen)}, where fair dice average ${decimal(expected)}.`,
    uneven: "No one result stands out, but together they are too uneven.",
    pValue: (share: number) =>
      share < 1e-6
        ? "Fair dice would stray this far less than once in a million tests."
        : `Fair dice would stray this far in at most ${chance(share)} of tests.`,
    tryAgain: "Up to one test in a hundred flags fair dice, so try again with fresh throws.",
    statistic: (count: number, { chiSquare, degrees }: Fairness) =>
      degrees === 0
        ? `${throws(count)}.`
        : `${throws(count)}; χ² = ${decimal(chiSquare)} on ${degreesOfFreedom(degrees)}.`,
  },

  why: {
    source:
      "Every die here is drawn from your browser's cryptographic source of randomness. That gives bytes, and bytes must become faces without favouring any.",
    faces: "For a die with this many faces",
    oneByte: (values: number) => `One random byte has ${whole(values)} values.`,
    twoBytes: (values: number) => `Two random bytes have ${whole(values)} values.`,
    even: (faces: number) => `They divide evenly among ${whole(faces)} faces, so this die has no bias to remove.`,
    uneven: (faces: number, spare: number, each: number) =>
      plural(spare, {
        one: `Dealt round ${whole(faces)} faces by taking the remainder, they leave 1 over, which would favour the lowest face. Longrun rejects that value and draws again, so every face gets exactly ${whole(each)}.`,
        other: `Dealt round ${whole(faces)} faces by taking the remainder, they leave ${whole(spare)} over, which would favour the lowest ${whole(spare)} faces. Longrun rejects those values and draws again, so every face gets exactly ${whole(each)}.`,
      }),
    table: "Values for each face",
    columns: ["Faces", "Remainder alone", "With rejection"],
    share: (ways: number, values: number) => `${whole(ways)} of ${whole(values)}`,
  },
};
