import { chance, decimal, figure, outcome, whole } from "../format";
import { gallery, reference, topics } from "./dice-examples";
import { counted, plural, rolls } from "./grammar";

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
    noMean: "A mean is left out where very rare, very large results could change it.",
    margin: "Any",
    corner: ([rows, columns]: string[]) => `${rows} ↓ ${columns} →`,
    cell: (names: string[], values: string[], share: number) =>
      `${names[0]} ${values[0]}, ${names[1]} ${values[1]}: ${chance(share)}`,
    observedTitle: "The share of your rolls",
  },

  saved: {
    title: "Saved rolls",
    saveThis: "Save this roll as a button…",
    name: "Name for this roll",
    exampleName: "Longsword",
    dice: "Dice of this roll",
    set: "Set of saved rolls",
    setField: "Set (optional)",
    setName: "Name of this set",
    exampleSet: "A character",
    noSet: "Not in a set",
    rename: "Rename",
    setInUse: "Another set has that name.",
    save: "Save",
    replace: "Replace it",
    inUse: (name: string, text: string) => `“${name}” is already saved, as ${text}.`,
    edit: "Edit",
    editHint: "Tap a roll to change its name, its dice or its set.",
    done: "Done",
    moveUp: (name: string) => `Move ${name} up`,
    moveDown: (name: string) => `Move ${name} down`,
    delete: (name: string) => `Delete ${name}`,
    deleted: (name: string) => `Deleted “${name}”.`,
    replaced: (name: string) => `Replaced “${name}”.`,
    rewritten: (name: string, text: string) => `“${name}” now rolls ${text}.`,
    refused: (name: string) => `Storage refused “${name}”. It lasts only while this tab is open, unless room is made.`,
  },

  odds: {
    label: "The odds",
    of: "Odds of",
    title: (text: string) => `The odds of ${text}`,
    estimateTitle: (text: string) => `Estimated odds of ${text}`,
    estimateCaution: (count: number, margin: number) =>
      `This is a simulated estimate from ${rolls(count)}, not the exact odds. Each chance is good to within ${chance(margin)}, 19 times in 20.`,
    estimateMeanwhile: "Estimate meanwhile",
    estimateInstead: "Estimate by simulation",
    estimating: "Simulating rolls…",
    absent: (isMeanToo: boolean): string =>
      isMeanToo
        ? "No mean or spread is given: very rare, very large results could change them."
        : "No spread is given: very rare, very large results could change it.",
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
};
