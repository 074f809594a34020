import type { AnyDiceNote, Argument } from "#page";
import { whole } from "../format";
import { counted, list } from "./grammar";

const dice = counted("die", "dice");

export const compare = {
  question: "Question",
  questions: { entries: "Side by side", duel: "Duel", anydice: "AnyDice" },

  heading: "Which dice are better?",
  name: "Name",
  entry: (number: number) => ({ name: `Name of entry ${number}`, dice: `Dice of entry ${number}` }),
  unnamed: (number: number) => `Entry ${number}`,
  remove: (number: number) => `Remove entry ${number}`,
  add: "Add dice",
  shared: {
    add: "Share definitions",
    label: "Shared definitions",
    hint: "One def or let to a line. Every entry can use them.",
    isRoll: "Only def and let lines go here. Put the roll in an entry.",
  },
  showError: "Show me",

  program: {
    heading: "Run an AnyDice program",
    label: "AnyDice program",
    openFile: "Open a file",
    notOpened: (name: string, why: string) => `${name} was not opened. ${why}`,
    noOutputs: "The program has no output.",
    note: (_: AnyDiceNote, english: string) => english,
    notAffiliated: "Longrun is not affiliated with AnyDice.",
    looksLikeOne: "This looks like an AnyDice program.",
    run: "Run it as AnyDice",
  },

  examples: {
    efron: "Try Efron's dice",
    attacks: "Try two attacks",
    pool: "Try a dice pool",
    blank: "Start afresh",
    careful: "Careful",
    mighty: "Mighty",
    successes: "At least k successes",
  },

  library: {
    title: "Save, open or start afresh",
    name: { entries: "Name for this comparison", anydice: "Name for this program" },
    save: "Save",
    saved: (name: string) => `Saved “${name}” in this browser.`,
    notSaved: (name: string) => `Storage refused “${name}”. It is not saved yet.`,
    inUse: (name: string) => `“${name}” is already saved, and is different.`,
    replace: "Replace it",
    open: (name: string) => `Open ${name}`,
    isDamaged: (name: string) => `“${name}” is damaged, and cannot be opened.`,
    delete: (name: string) => `Delete ${name}`,
    deleted: (name: string) => `Deleted “${name}”.`,
    notDeleted: (name: string) => `Storage refused to delete “${name}”.`,
    savedList: "Saved",
    unsavedList: "Recent, and not saved",
    setAside: "Your own work is kept.",
    goBack: "Go back to it",
    displaced: "Your unsaved work is kept under “Save, open or start afresh”.",
  },

  chart: "The odds, side by side",
  yesOrNo: "The chance of a yes",
  chance: "Chance",
  result: "Result",
  noneChosen: "Tick a row of the statistics to chart it.",
  someChosen: (chosen: number, all: number) => `The chart has ${whole(chosen)} of ${whole(all)}. Tick others below.`,
  asWritten: (values: string[]) => `As written, with ${list(values)}`,
  statistics: "Statistics",
  statisticsColumns: ["Mean", "Spread", "Median", "5th pct.", "95th pct."],
  statisticsKey:
    "Spread is the standard deviation. At least nine rolls in ten lie from the 5th percentile to the 95th.",
  range: "Range",
  rangeColumns: ["Lowest", "Highest", "Note"],
  chartAll: "Chart all",
  outcomes: "Every outcome",
  csvOf: (title: string) => `Download as CSV: ${title}`,
  matrix: "Who beats whom",
  rollsHigherThan: "Rolls higher than",
  matrixKey:
    "Each row's chance of rolling higher than each column. It is marked where that is likelier than rolling lower.",
  chooseFewer: "Tick eight or fewer to see who beats whom.",
  cycle: (names: string[]) => `These dice go round in a circle: ${[...names, names[0]].join(" beats ")}.`,

  duel: {
    heading: "Who rolls higher?",
    lede: "Each throws once, and the higher total wins.",
    sides: [
      { name: "Name of the first side", dice: "Dice of the first side" },
      { name: "Name of the second side", dice: "Dice of the second side" },
    ],
    likelier: (name: string) => `${name} is likelier to roll higher.`,
    tied: "Neither is likelier to roll higher.",
    undecided: "Too close to call.",
    wins: (name: string) => `${name} wins`,
    tie: "Tie",
    noChances: "The exact chances are too large to work out, but the verdict is certain.",
    arguments: {
      symmetry:
        "Decided by symmetry. Sums of plain dice are symmetric about their means, so the side with the larger sum of (faces + 1), counting any constant twice, is likelier to roll higher.",
      weights:
        "Decided by counting, in whole numbers, every way to win and to lose. With dice like these, the higher mean need not win.",
      wideGap: "Decided by the exact odds, whose gap is far wider than any rounding in them.",
      sameDice: "Decided because both sides throw the same dice, so neither can have the edge.",
      cutOff:
        "Explosions are followed only so far, and the gap between the sides is smaller than what that leaves out.",
    } satisfies Record<Argument, string>,
  },

  contest: {
    title: "Paste a contest problem",
    form: "Form of the problem",
    forms: { either: "Either form", counts: "Faces", ranges: "Ranges" },
    layouts: {
      either: "M and N, then the faces of Alice's M dice and of Bob's N; or two lines of lowest and highest faces",
      counts: "M and N, then the faces of Alice's M dice, then of Bob's N",
      ranges: "A line for Alice and one for Bob, each with the lowest and highest face of two dice",
    },
    fitsBoth: "This fits both forms of the problem. Which is meant?",
    readAs: { counts: "M and N, then each die's faces", ranges: "Lowest and highest faces of two dice" },
    twoLines: "Expected two lines, one for Alice and one for Bob.",
    fourNumbers: (line: number) => `Line ${whole(line)}: expected four whole numbers, of up to nine digits each.`,
    lowestFirst: (line: number) => `Line ${whole(line)}: a die's lowest face must come before its highest.`,
    twoNumbers: (line: number) => `Line ${whole(line)}: expected two numbers, M and N.`,
    diceOnLine: (line: number, name: string, wanted: number, found: number) =>
      `Line ${whole(line)}: ${name} has ${dice(wanted)}, but this line gives ${whole(found)}.`,
    sizes: (first: number, second: number) => `Pasted problem: Alice throws ${dice(first)} and Bob ${dice(second)}.`,
    clear: "Clear the problem",
    cleared: "The pasted problem was cleared, and the two sides are in use.",
  },

  match: {
    title: "A simulated match",
    exact: "Exact",
    columns: ["Outcome", "Rounds", "Share", "95% margin", "Exact"],
    roundsAxis: "Rounds",
    shareAxis: "Share of rounds",
    play: "Play a simulated match",
    stop: "Stop",
    again: "Play again",
    rounds: counted("round", "rounds"),
  },
};
