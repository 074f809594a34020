import type { Argument } from "#page";
import { whole } from "../../ui/format";
import { counted } from "./grammar";

const dice = counted("die", "dice");

export const compare = {
  label: "Compare dice",
  heading: "Which dice are better?",
  lede: "Put up to eight side by side.",
  name: "Name",
  entry: (number: number) => ({ name: `Name of entry ${number}`, dice: `Dice of entry ${number}` }),
  remove: (number: number) => `Remove entry ${number}`,
  add: "Add dice",
  tryEfron: "Try Efron's dice",
  efron: "These are Efron's dice. Whichever you pick, another beats it two times in three.",
  attacks: {
    offer: "Try two attacks",
    careful: "Careful",
    mighty: "Mighty",
    notice: "One attack hits more often, and the other harder. Which is better depends on the armour class.",
  },

  chart: "The odds, side by side",
  result: "Result",
  statistics: "Statistics",
  statisticsColumns: ["Dice", "Mean", "Spread", "Median", "Range"],
  matrix: "Who beats whom",
  rollsHigherThan: "Rolls higher than",
  matrixKey:
    "Each row's chance of rolling higher than each column. It is marked where that is likelier than rolling lower.",
  cycle: (names: string[]) => `These dice go round in a circle: ${[...names, names[0]].join(" beats ")}.`,

  duel: {
    label: "A duel",
    heading: "A duel.",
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
    inUse: "The pasted problem is used instead of the two sides above.",
    sizes: (first: number, second: number) => `Pasted problem: Alice throws ${dice(first)} and Bob ${dice(second)}.`,
    clear: "Clear it",
    cleared: "The pasted problem was cleared, and the two sides are in use.",
  },

  match: {
    title: "A simulated match",
    exact: "Exact",
    columns: ["Outcome", "Rounds", "Share", "95% margin", "Exact"],
    roundsAxis: "Rounds",
    shareAxis: "Share of rounds",
    again: "Play again",
    rounds: counted("round", "rounds"),
  },
};
