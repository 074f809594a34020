import type { Fairness, Value } from "longrun";
import { chance, decimal, figure, outcome, whole } from "../../ui/format";
import { gallery, reference, topics } from "./dice-examples";
import { counted, plural, rolls, throws } from "./grammar";

const withMean = (tally: string, mean?: number) => (mean === undefined ? tally : `${tally}, mean ${decimal(mean)}`);

export const dice = {
  roll: "Roll",
  line: "Dice to roll",
  result: "Result",
  reading: (readings: string[], repeats: number) =>
    repeats > 1 ? `${whole(repeats)} times: ${readings.join("; then ")}` : readings.join("; then "),
  rolled: (title: string, values: string[], dice: string[]) => [`${title}: ${values.join(", ")}`, ...dice].join(". "),
  keys: "Enter rolls, and Shift+Enter starts a new line. The up arrow recalls earlier rolls.",
  alternatives: "If you meant something else:",
  noOdds: "This needs the odds of the dice above, and there are none yet.",

  tray: {
    label: "The last roll",
    orMore: (value: number, share: number) => `${outcome(value)} or more: ${chance(share)}`,
    chanceOfThis: (share: number) => `Chance of this: ${chance(share)}`,
    more: (count: number) =>
      plural(count, {
        one: "The history has 1 more roll of this line.",
        other: `The history has ${whole(count)} more rolls of this line.`,
      }),
  },

  rounds: {
    count: counted("round", "rounds"),
    numbered: (round: number) => `Round ${whole(round)}`,
  },

  test: {
    answer: (passes: boolean): string => (passes ? "Yes" : "No"),
    about: (times: number, tries: number) => `about ${whole(times)} in ${figure(tries)}`,
    failsAbout: (times: number, tries: number) => `and it fails about ${whole(times)} in ${figure(tries)}`,
    always: "Always",
    never: "Never",
    almostAlways: "Almost always",
    almostNever: "Almost never",
    alwaysSeen: "In every simulated roll",
    neverSeen: "In no simulated roll",
  },

  tuple: {
    part: (name: string | undefined, index: number) => name ?? `part ${whole(index + 1)}`,
    mean: (part: string) => `Mean of ${part}`,
    margin: "Any",
    corner: ([rows, columns]: string[]) => `${rows} ↓ ${columns} →`,
    cell: (names: string[], values: string[], share: number) =>
      `${names[0]} ${values[0]}, ${names[1]} ${values[1]}: ${chance(share)}`,
    observedTitle: "The share of your rolls",
  },

  saved: {
    saveFirst: "Save this roll as a button…",
    saveOrDelete: "Save this roll, or delete one…",
    name: "Name for this roll",
    exampleName: "Longsword",
    save: "Save",
    done: "Done",
    delete: (name: string) => `Delete ${name}`,
    deleted: (name: string) => `Deleted “${name}”.`,
    refused: (name: string) => `Storage refused “${name}”. Its button lasts only while this tab is open.`,
  },

  odds: {
    label: "The odds",
    of: "Odds of",
    title: (text: string) => `The odds of ${text}`,
    estimateTitle: (text: string) => `Estimated odds of ${text}`,
    estimateCaution: (count: number, margin: number) =>
      `This is a simulated estimate from ${rolls(count)}, not the exact odds. Each chance is good to within ${chance(margin)}, 19 times in 20.`,
    methods: { estimate: "Estimate by simulation", thorough: "Work longer on the exact odds" },
    exact: "Exact",
    estimate: "Estimate",
    outcomes: "Outcomes",
    outcomesSeen: "Outcomes seen",
    mean: "Mean",
    spread: "Spread (s.d.)",
    median: "Median",
    range: "Range",
    rangeSeen: "Range seen",
    leftOut: (count: number) =>
      plural(count, {
        one: "1 outcome is left out, no likelier than these. “Every outcome”, below, has it.",
        other: `${whole(count)} outcomes are left out, none likelier than these. “Every outcome”, below, has them all.`,
      }),
  },

  chart: {
    observed: "Observed",
    band: "Chance allows",
    bandKey: "Range that chance allows (95%)",
    between: (low: number, high: number) => `${chance(low)} to ${chance(high)}`,
  },

  bulk: {
    roll: (times: number) => `Roll ${whole(times)}`,
    rolling: (times: number, text: string) => `Making ${rolls(times)} of ${text}`,
    finished: (times: number, text: string) => `${rolls(times)} of ${text} done.`,
    stopped: (done: number, times: number, text: string) =>
      done === 0
        ? `Stopped before the first roll of ${text}.`
        : `Stopped after ${whole(done)} of ${rolls(times)} of ${text}. The history keeps what was rolled.`,
    soFar: (count: number, mean?: number) => withMean(`${rolls(count)} so far`, mean),
    sinceAfresh: (count: number, mean?: number) => withMean(`${rolls(count)} since you started afresh`, mean),
    startAfresh: "Start afresh",
    countAll: "Count earlier rolls too",
  },

  panels: {
    gallery: { title: "Examples", hint: "Real games, and lessons in chance" },
    reference: { title: "How to write dice", hint: "A short reference" },
    table: { title: "Every outcome", hint: "Percentages, fractions and CSV" },
    fairness: { title: "Are my rolls fair?", hint: "Test your history" },
    ownDie: { title: "Test my own die", hint: "Throws of a real one" },
    whyFair: { title: "Why these dice are fair", hint: "From bytes to faces" },
  },
  galleryGroups: { games: "Games", lessons: "Lessons" },
  gallery,
  topics,
  reference,

  table: {
    oneIn: "1 in",
    fraction: "Fraction",
    noFractions: "Fractions are left out for explosions and estimates, and where they would be too long.",
    estimated: (count: number) => `These are the outcomes seen in ${rolls(count)}, not the exact odds.`,
    download: "Download CSV",
    csvColumns: ["outcome", "exactly", "at least", "at most", "one in", "numerator", "denominator"],
    fileName: (text: string) => `odds of ${text}`,
    estimateFileName: (text: string) => `estimated odds of ${text}`,
  },

  fairness: {
    test: "Test",
    results: (text?: string) => (text === undefined ? "Results of the dice above" : `Results of ${text}`),
    faces: (die: string) => `Every ${die} thrown, face by face`,
  },

  fit: {
    title: (text: string) => `Throws of ${text} against the exact odds`,
    share: "Share of throws",
    noThrows: "No throws yet.",
    needsExact: "A test needs the exact odds, and these are an estimate. The dice can still be tested face by face.",
    impossible: (text: string, values: Value[]) =>
      `A ${text} cannot give ${values.map(outcome).join(", ")}. Check the throws, or the choice of die.`,
    headlines: { few: "Too few rolls to tell.", consistent: "Consistent with fair.", unlikely: "Unlikely if fair." },
    pValue: (share: number) =>
      share < 1e-6
        ? "Fair dice would be this uneven, or more so, less than once in a million tests."
        : `Fair dice would be this uneven, or more so, in ${chance(share)} of tests.`,
    advice: {
      few: "Even a loaded die could look like this, so keep rolling.",
      consistent: "No test can rule out a small bias.",
      unlikely: "One test in a hundred says this of fair dice, so try again with fresh throws.",
    },
    statistic: (count: number, { chiSquare, degrees }: Fairness) =>
      degrees === 0
        ? `${throws(count)}.`
        : plural(degrees, {
            one: `${throws(count)}; χ² = ${decimal(chiSquare)} on 1 degree of freedom.`,
            other: `${throws(count)}; χ² = ${decimal(chiSquare)} on ${whole(degrees)} degrees of freedom.`,
          }),
  },

  whyFair: {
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
