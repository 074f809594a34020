import { chance, decimal, outcome, percent, speed, whole } from "../../ui/format";
import { editor } from "./board-editor";
import { counted, list, plural, rolls, squares, turns } from "./grammar";

interface Throw {
  total: number;
  double: boolean;
  /** Of the square where the token then is. */
  name: string;
}

const rollsUnit = (count: number) => plural(count, { one: "roll", other: "rolls" });

const settings = {
  board: "Board",
  presets: {
    euler84: "Classic, Project Euler rules",
    official: "Classic, official rules",
    snakes: "Snakes and Ladders",
    goose: "Game of the Goose",
    harbour: "Harbour loop",
  },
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
    editions: "The UK and Italian editions change only the names. The cards, prices and rents stay the US edition's.",
    racePiles: "Each game of a race starts with the piles back in this order.",
    goose:
      "In this edition the well costs two turns and the prison three. In many others they hold you until another player arrives.",
  },

  classroom: "For a classroom",
  seed: "Seed, for a run that repeats",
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
    miss: (count: number) => `miss ${turns(count)}`,
    again: "roll again",
    together: (deeds: string[]) => list(deeds),
  },
  cardWithText: (text: string, jump: string) => `${text}, ${jump}`,
  way: {
    dice: "By the dice",
    visiting: "By the dice, just visiting",
    doubles: "Too many doubles",
    waiting: "Waiting in jail",
    overshoot: "Stayed, having overshot",
    held: "Stayed, without the total to leave",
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
    byTheThrow: (name: string) => `Moves as far again, to ${name}.`,
    misses: (count: number) => `Misses ${turns(count)}.`,
    again: "Gets another roll.",
    sent: (name: string) => `Sent to ${name}.`,
    card: (card: string) => `${card}.`,
    cardTo: (card: string, name: string) => `${card}, to ${name}.`,
    atLast: (name: string) => `At last it stops on ${name}.`,
  },
};

const longRun = {
  longRunLede: "Where does a token land in the long run?",
  raceLede: "One game is luck. Thousands have a shape.",
  longRunHelp: "Watch the counts close in on the exact odds.",
  guessHelp: "Play some rolls, and guess.",
  follow: "Square to follow",
  transport: {
    play: "Play",
    pause: "Pause",
    fullSpeed: "Full speed",
    reset: "Reset",
    add: (count: number) => plural(count, { one: "One roll", other: `+${whole(count)}` }),
  },
  stoppedAt: (count: number) => `Stopped at ${rolls(count)}.`,
  runLost: (why: string) => `${why} Reset starts a new run.`,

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
  exactShare: (share: number) => `Exact, ${chance(share)}`,
  funnel: "Where 95% of runs are",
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
  independentRuns: (count: number, name: string) => `${whole(count)} independent runs: ${name}`,
  run: "Run",
  oneRun: "One run",
  drawMore: (count: number) => `Draw ${whole(count)} more`,
  endInside: (inside: number, all: number) =>
    plural(inside, {
      one: `1 of ${whole(all)} ends inside the funnel.`,
      other: `${whole(inside)} of ${whole(all)} end inside the funnel.`,
    }),
  seedHelp: "For everyone to see the same run, set a seed under Settings, and send the link.",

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
    meanLength: {
      roll: (mean: number) => `${decimal(mean)} rolls a game`,
      turn: (mean: number) => `${decimal(mean)} turns a game`,
    },
    meanChange: {
      roll: (before: number, now: number) => `${decimal(before)} → ${decimal(now)} rolls a game`,
      turn: (before: number, now: number) => `${decimal(before)} → ${decimal(now)} turns a game`,
    },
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

const fromHere = {
  lede: "From where it stands, will the token land on these squares?",
  from: "The token is on",
  inJail: "As a prisoner",
  pressing: "Pressing a square",
  presses: { targets: "Picks a target", token: "Moves the token" },
  targets: "Targets",
  clear: "Clear targets",
  countIn: "Look ahead in",
  ahead: { roll: (count: number) => `${rolls(count)} ahead`, turn: (count: number) => `${turns(count)} ahead` },
  spread: "Spread",
  stop: "Stop",

  noTargets: "Press some squares",
  answer: {
    roll: (odds: string, count: number) => (count === 1 ? `${odds} this roll` : `${odds} within ${rolls(count)}`),
    turn: (odds: string, count: number) => (count === 1 ? `${odds} this turn` : `${odds} within ${turns(count)}`),
  },
  fromSquare: (name: string) => `The token starts on ${name}.`,
  fromJail: "The token starts as a prisoner.",
  toNamed: (names: string[]) => `This is its chance of landing on ${list(names, "disjunction")}.`,
  sendsOn: (name: string) => `${name} sends the token on, and that does not count as landing.`,
  toMany: (count: number) => `This is its chance of landing on any of ${squares(count)}.`,
  heat: {
    roll: (count: number) => `Exact % chance of standing here after ${rolls(count)}`,
    turn: (count: number) => `Exact % chance of standing here after ${turns(count)}`,
  },
  rent: {
    roll: (rent: string, count: number) => `Rent to expect in ${rolls(count)}: ${rent}`,
    turn: (rent: string, count: number) => `Rent to expect in ${turns(count)}: ${rent}`,
  },
  modelled:
    "A landing is a roll that finishes on a target. The start is not one, nor is a square that sends the token on. The heat shows only where the token ends up.",
  raceModelled: "Only this game counts: a finished race stays finished.",

  curve: "The chance, looking further ahead",
  aheadAxis: { roll: "Rolls ahead", turn: "Turns ahead" },
  chanceAxis: "Chance of at least one landing",
  convergence: "The same question, tried over and over",
  tries: "Tries",
  hitsAxis: "Share of tries that land",
  addTries: (count: number) => plural(count, { one: "One try", other: `+${whole(count)}` }),
  noTries: "Nothing has been tried yet.",
  simulated: (count: number, share: number) =>
    plural(count, {
      one: `Simulated: ${percent(share)} of 1 try.`,
      other: `Simulated: ${percent(share)} of ${whole(count)} tries.`,
    }),
  stoppedAt: (count: number) => `Stopped at ${whole(count)} tries.`,
};

const buy = {
  buyLede: "Which properties earn the most?",
  buyHelp:
    "Rent is what you can expect from each roll an opponent makes. Payback is how many of their rolls earn back the price and the buildings.",
  youOwn: "You own",
  owned: {
    alone: "One property alone",
    wholeGroup: "The whole group",
    houses: counted("house", "houses"),
    hotel: "A hotel",
  },
  rentHeat: (owned: string) => `${owned}: rent for each opponent's roll`,
  rentNote: "The rent to expect on each square, for each roll that an opponent makes.",
  list: "List",
  groups: "Groups",
  properties: "Properties",
  rankBy: "Rank by",
  rent: "Rent",
  payback: "Payback",
  ranked: {
    rent: (owned: string) => `${owned}: the most rent first`,
    payback: (owned: string) => `${owned}: the quickest to pay back first`,
  },
  rentsName: "Rent and payback",
  rentColumn: "Rent for each opponent's roll",
  paybackColumn: "Opponents' rolls to pay back",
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
  editing: "Editing",
  editingNote: "Choose a square to change it.",
  isSplit:
    "A token can settle in more than one part of this board. The exact odds are the average over many runs, and no single run converges on them.",

  heatShows: "Heat shows",
  simulated: "Simulated",
  exact: "Exact",
  difference: "Difference",
  square: "Square",
  squareNumber: (index: number) => `Square ${index}`,
  nameAndNumber: (name: string, index: number) => `${name} (${index})`,
  number: "No.",
  name: "Name",
  odds: "Odds",
  downloadCsv: "Download CSV",
  downloadCsvOf: (name: string) => `Download CSV: ${name}`,
  conditions: "Board, dice and rules",

  game,
  editor,
  fromHere,
  ...settings,
  ...moves,
  ...longRun,
  ...buy,
  ...comparison,
  ...library,
};
