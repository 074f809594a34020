import type { Square } from "longrun";
import { decimal, outcome, percent, speed, whole } from "../format";
import { counted, list, plural, rolls, turns } from "./grammar";

interface Throw {
  total: number;
  double: boolean;
  /** Of the square where the token then is. */
  name: string;
}

const anyOf = (totals: number[]) => list(totals.map(outcome), "disjunction");
const rollsUnit = (count: number) => plural(count, { one: "roll", other: "rolls" });

const settings = {
  board: "Board",
  presets: {
    euler84: "Classic, Project Euler rules",
    official: "Classic, official rules",
    us: "United States",
    london: "London, Kings Cross card",
    marylebone: "London, Marylebone card",
    italy: "Italy, Editrice Giochi",
    snakes: "Snakes and Ladders",
    goose: "Game of the Goose",
    colours: "The Kite Trail, with colour cards",
    harbour: "Harbour loop",
  },
  byCards: "Cards",
  notTaken: (field: string) => `“${field}” is as it was: what was typed there could not be taken.`,
  unsavedBoard: (name: string) => `${name} (not saved)`,
  leftUnsaved: (name: string) => `The edits to “${name}” were not saved.`,
  faces: "Faces per die",
  settings: "Settings",
  dice: "Dice: any expression with whole values",
  sicherman: "Sicherman's pair",
  countWhere: "Count where",
  countPer: { roll: "each roll finishes", turn: "each turn finishes" },
  inJail: "In jail",
  leaveJail: { pay: "Pay, and leave at once", wait: "Wait for a double" },
  doublesToJail: "Doubles to jail (0: never)",
  jailEndsDoubles: "Being sent to jail ends a run of doubles",
  chainMoves: "A square reached by a card or jump takes effect too",

  realPiles: "Real card piles",
  pilesHelp:
    "Textbooks draw every card afresh. At a table the pile is shuffled once and each card goes back underneath, which gives each order a long run of its own.",
  usePiles: "Use real piles",
  pilesInUse: "Real piles: In use",
  shuffle: "Shuffle",
  fromTheTop: (deck: string) => `${deck}, from the top`,
  fromTextbook: "Furthest from the textbook odds, in percentage points",
  gap: "Gap",

  modelled: {
    jailCard: "A Get Out of Jail Free card is never held: it goes straight back, like any card that does not move you.",
    namesOnly: "Only the names differ: cards and rents are the US edition's. Other editions are in the list.",
    racePiles: "Each game of a race starts with the piles back in this order.",
    goose:
      "In this edition the well costs two turns and the prison three. In many others they hold you until another player arrives.",
  },

  classroom: "For a classroom",
  classroomHint: "Steps, seed and error",
  addRolls: "Add rolls",
  showDifference: "Colour the board by the difference from exact",
  seed: "Seed, so that a link gives everyone the same run",
  noSeed: "None: truly random",
  seedInUse: (seed: string) => `Seed: ${seed}`,
  squareNames: "Square names",
  editions: { us: "US", uk: "UK", it: "Italian", codes: "Codes" },
  hide: "Hide the exact answer, so that the class can guess",
  reveal: "Reveal the exact answer",
};

/** Sentences that together say what a game is. */
const game = {
  boardAndDice: (name: string, dice: string) => `${name}, with ${dice}.`,
  boardAndCards: (name: string) => `${name}, with cards.`,
  againOn: (totals: number[]) => `A throw of ${anyOf(totals)} gives another roll.`,
  doublesToJail: (count: number) =>
    count === 0
      ? "Doubles never jail."
      : plural(count, { one: "Any double jails.", other: `${whole(count)} doubles in a row jail.` }),
  leaveJail: { pay: "Prisoners pay and leave.", wait: "Prisoners wait for a double." },
  jailEndsDoubles: "Jail ends a run of doubles.",
  jailKeepsDoubles: "Jail does not end a run of doubles.",
  overshoot: { stay: "Overshooting stays.", bounce: "Overshooting bounces back.", win: "Overshooting wins." },
  noRollAgain: "A double gives no further roll.",
  noChainMoves: "A square reached by a card or jump has no effect.",
  realPiles: "Cards come from real piles.",
  per: { roll: "Counted by roll.", turn: "Counted by turn." },
};

const moves = {
  jump: {
    none: "no move",
    jail: "go to jail",
    to: (name: string) => `go to ${name}`,
    back: (steps: number) => `go back ${whole(steps)}`,
    forward: (steps: number) => `go forward ${whole(steps)}`,
    throw: "move again by the throw",
    next: (group: string, times: number) =>
      times === 1 ? `go to the next of the ${group}` : `go ${whole(times)} ahead among the ${group}`,
    nextColour: (colour: string, times: number) =>
      times === 1 ? `go to the next ${colour} square` : `go ${whole(times)} ${colour} squares on`,
    miss: (count: number) => `miss ${turns(count)}`,
    again: { dice: "roll again", cards: "draw again" },
    together: (deeds: string[]) => list(deeds),
  },
  marks: {
    miss: ({ miss = 0 }: Square) => `miss ${turns(miss)}`,
    stop: (_: Square) => "a move that would pass here stops here",
    lock: ({ leaveOn = [] }: Square) => `leave only on ${list(leaveOn.map(outcome), "disjunction")}`,
    finish: (_: Square) => "the finish",
  },
  cardWithText: (text: string, jump: string) => `${text}, ${jump}`,
  way: {
    dice: "By the dice",
    visiting: "By the dice, just visiting",
    doubles: "Too many doubles",
    waiting: "Waiting in jail",
    overshoot: "Stayed, having overshot",
    held: "Stayed, without what it takes to leave",
    stop: "Stopped here by the square",
    missed: "A turn missed here",
    special: (name: string) => `A special throw from ${name}`,
    square: (name: string) => `Sent by ${name}`,
    card: (deck: string, card: string) => `${deck}: ${card}`,
  },
  narration: {
    dice: ({ total, double, name }: Throw) =>
      double ? `Rolls ${outcome(total)}, a double, to ${name}.` : `Rolls ${outcome(total)} to ${name}.`,
    doubles: ({ total }: Throw) => `Rolls ${outcome(total)}: one double too many, so to jail.`,
    waiting: ({ total }: Throw) => `Rolls ${outcome(total)}: no double, so stays in jail.`,
    overshoot: ({ total, name }: Throw) => `Rolls ${outcome(total)}: too far, so stays on ${name}.`,
    held: ({ total, name }: Throw) => `Rolls ${outcome(total)}: not the total to leave, so stays on ${name}.`,
    special: ({ total, name }: Throw) => `Rolls ${outcome(total)} with a special throw, straight to ${name}.`,
    missed: ({ name }: Throw) => `Misses a turn on ${name}.`,
    stop: ({ total, name }: Throw) => `Rolls ${outcome(total)}, but must stop on ${name}.`,
    drawn: (card: string, name: string) => `Draws “${card}”, and is on ${name}.`,
    heldByCard: (card: string, name: string) => `Draws “${card}”: not the card to leave, so stays on ${name}.`,
    byTheThrow: (name: string) => `Moves as far again, to ${name}.`,
    misses: (count: number) => `Misses ${turns(count)}.`,
    again: { dice: "Gets another roll.", cards: "Draws again." },
    sent: (name: string) => `Sent to ${name}.`,
    card: (card: string) => `${card}.`,
    cardTo: (card: string, name: string) => `${card}, to ${name}.`,
    atLast: (name: string) => `At last it stops on ${name}.`,
  },
};

const longRun = {
  longRunHelp: "One token plays on and on, and its counts close in on the exact odds.",
  guessHelp: "Play some rolls, and guess.",
  follow: "Square to follow",

  shareHeat: {
    simulated: { roll: "Simulated % of rolls that finish here", turn: "Simulated % of turns that finish here" },
    exact: { roll: "Exact % of rolls that finish here", turn: "Exact % of turns that finish here" },
  },
  visitsHeat: {
    simulated: { roll: "Simulated visits a game", turn: "Simulated turns ended here a game" },
    exact: { roll: "Exact visits a game", turn: "Exact turns ended here a game" },
  },
  differenceHeat: "Simulated minus exact, in percentage points",

  tokenOn: (name: string) => `The token is on ${name}.`,
  tooFast: "Too fast to follow. Every roll is still drawn and played.",
  rollsUnit,
  rollsAtSpeed: (count: number, rate: number) => `${rollsUnit(count)}, ${speed(rate)} a second`,
  modalKey: (modal: string, top: number[]) => `${modal} stands for squares ${list(top.map(String))}.`,
  noRollsYet: "Nothing has been rolled yet.",
  withinNoise: "Luck could still change the simulated order.",
  clearOfNoise: "The simulated order is no longer luck.",

  units: { roll: "Rolls", turn: "Turns" },
  shareAxis: { roll: "Share of rolls", turn: "Share of turns" },
  shareSoFar: (name: string) => `${name}: its share so far`,
  errorTitle: "Total error: ten times smaller for a hundred times the rolls",
  errorAxis: "Sum of the gaps from exact, over all squares",
  totalError: "Total error",
  expected: "Expected",
  expectedFalling: "Expected, falling as 1/√N",

  ways: (name: string) => `How tokens get to ${name}`,
  likeliestWays: (name: string, count: number) => `How tokens get to ${name}: the ${whole(count)} likeliest ways`,
  neverReached: (name: string) => `In the long run, no token ever stops on ${name}.`,
  wayColumn: "Way",
  part: "Part",
  jailParts: (imprisoned: number, visiting: number) =>
    `That is ${percent(imprisoned)} imprisoned and ${percent(visiting)} just visiting.`,

  manyRuns: "Many runs at once",
  manyRunsHint: "As a class would get them",

  figures: "All the figures",
  figuresHint: "Table and CSV",
  finishedHere: { roll: "Rolls ended here", turn: "Turns ended here" },
  margin: "Margin",
  marginHelp: "95% of runs this long are within the margin.",
  imprisoned: { simulated: "Of which imprisoned: simulated", exact: "Of which imprisoned: exact" },

  race: {
    length: "How long a game takes",
    lengthAxis: "Rolls, for one player",
    gamesAxis: "Share of games",
    inRolls: "In rolls",
    inTurns: "In turns, missed ones included",
    meanLength: { roll: (mean: string) => `${mean} rolls a game`, turn: (mean: string) => `${mean} turns a game` },
    mean: "Mean",
    spread: "Spread",
    median: "Median",
    ninetieth: "90% done by",
    shortest: "Shortest",
    noGames: "No simulated game has finished yet.",
    simulated: (games: number, mean: number) =>
      plural(games, {
        one: `Simulated: 1 game, of ${rolls(mean)}.`,
        other: `Simulated: ${whole(games)} games, with a mean of ${decimal(mean)} rolls.`,
      }),
    whoWins: (players: number) => `Who wins, of ${whole(players)} players who do not interact`,
    players: "Players",
    seat: "Seat",
    seatNumber: (seat: number) => `Seat ${seat}`,
    wins: "Wins",
  },
};

const matrix = {
  download: "Download the transition matrix",
  help: {
    roll: "As CSV: the chance that one roll leads from each row's state to each column's.",
    turn: "As CSV: the chance that one turn leads from each row's state to each column's.",
  },
  tooLarge: "This game has over 1,000 states, too many for its transition matrix to be downloaded.",
  fileName: (board: string) => `${board} transition matrix`,
  corner: "From each row to each column.",
  prisoner: (failed: number) =>
    failed === 0
      ? "prisoner"
      : plural(failed, { one: "prisoner after 1 try", other: `prisoner after ${failed} tries` }),
  doubles: counted("double", "doubles"),
  again: "another roll earned",
  goesOn: "mid-turn",
  misses: (count: number) => `${turns(count)} to miss`,
  pile: (deck: string, top: number) => `${deck} at card ${whole(top + 1)}`,
};

const comparison = {
  pin: "Pin these odds",
  pinHelp: "Then change a rule, and see the difference.",
  unpin: "Unpin",
  pinned: (game: string) => `Pinned: ${game}`,
  pinnedElsewhere: (game: string) => `Pinned on another board, so not compared: ${game}`,
  changeUnits: { points: "in percentage points", visits: "in visits a game" },
  changeFromPin: (unit: string) => `Exact change from the pinned odds, ${unit}`,
  changeSince: (count: number, unit: string) =>
    plural(count, {
      one: `Exact change made by the last edit, ${unit}`,
      other: `Exact change made by the last ${whole(count)} edits, ${unit}`,
    }),
  noChange: "No square's odds have changed.",
  changesName: "Changes in the odds",
  before: "Before",
  now: "Now",
  change: "Change",
};

const library = {
  untitled: "Untitled board",
  numberedCopy: (name: string, copy: number) => `${name} ${copy}`,
  saved: (name: string) => `Saved “${name}” in this browser.`,
  savedBeside: (name: string, copy: string) =>
    `“${name}” has been saved again since you opened it, so yours is kept beside it, as “${copy}”.`,
  notSaved: (name: string) => `“${name}” could not be saved in this browser. Download it to keep it.`,
  savedIsDamaged: (name: string) => `“${name}” is damaged, and cannot be opened.`,
  deleted: (name: string) => `Deleted “${name}”.`,
  notDeleted: (name: string) => `“${name}” could not be deleted.`,
};

export const board = {
  stage: "The board",
  loading: "Setting out the board…",
  side: "Settings and answers",
  squares: "Squares",
  question: "Question",
  questions: { longRun: "Long run", fromHere: "From here", buy: "What to buy", edit: "Edit" },
  asks: {
    longRun: "Which squares are landed on most?",
    fromHere: "Will the token land on these squares?",
    whoWins: "Who will win from here?",
    buy: "Which properties earn the most?",
    nextStep: "What should I buy next?",
    edit: "Change this board, or build your own",
  },
  topic: "Kind of answer",
  topics: { fromHere: "Landing on squares", whoWins: "Who will win", buy: "All properties", nextStep: "My next step" },
  isSplit:
    "A token can settle in more than one part of this board. The exact odds are the average over many runs, and no single run converges on them.",

  heatShows: "Colours show",
  simulated: "Simulated",
  exact: "Exact",
  difference: "Difference",
  square: "Square",
  squareNumber: (index: number) => `Square ${index}`,
  nameAndNumber: (name: string, index: number) => `${name} (${index})`,
  number: "No.",
  name: "Name",
  odds: "Odds",
  choose: "Choose…",
  downloadImage: (name: string) => `Download as an image: ${name}`,
  imageFailed: "The image could not be made.",
  downloadCsv: "Download CSV",
  downloadCsvOf: (name: string) => `Download CSV: ${name}`,
  conditions: "Board, dice and rules",

  game,
  matrix,
  ...settings,
  ...moves,
  ...longRun,
  ...comparison,
  ...library,
};
