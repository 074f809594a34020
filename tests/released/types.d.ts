/** What a roll comes to. */
export type Value = number | string;

/** Outcomes with how often each came up. */
export type Counts = [outcome: Value, times: number][];

/** Something that happened to a die. */
export type Fate = "dropped" | "rerolled" | "exploded" | "extra" | "clamped" | "success" | "failure";

export interface Die {
  /** The notation for one such die: `d6`, `dF`, `d{1,1,2}`. */
  die: string;
  /** Every face it showed, in order: more than one if it was rerolled or compounded. */
  faces: number[];
  /** What it was worth in the end. */
  value: number;
  fates: Fate[];
  /** The nearest label around it. */
  label?: string;
}

export interface Roll {
  value: Value;
  /** Every die thrown, dropped ones too. */
  dice: Die[];
  /** What the text was taken to mean, in plain words. */
  reading: string;
  /** Where other rollers would read the text differently. */
  notes: string[];
}

export interface Distribution {
  /** Every possible outcome: numbers ascending, then texts. */
  outcomes: Value[];
  probabilities: number[];
  /** Absent when an outcome is text. */
  mean?: number;
  stdDev?: number;
  /** The probability beyond an explosion's cut-off: at most 1e-12. */
  omitted: number;
  /** With `exact: true`, each probability times `denominator`. They need not be in lowest terms. */
  weights?: bigint[];
  denominator?: bigint;
}

export interface Fairness {
  chiSquare: number;
  /** Zero means that there are too few throws to tell anything. */
  degrees: number;
  pValue: number;
}

/** The chances are the first side's, and absent when too large to work out. */
export interface Duel {
  verdict: "ALICE" | "BOB" | "TIED" | "UNDECIDED";
  win?: number;
  tie?: number;
  loss?: number;
}

export interface Rules {
  /** This many doubles in a row jail the token; 0 turns that off. */
  doublesToJail?: number;
  /** Being jailed by a card or a square also ends the run of doubles. */
  jailEndsDoubles?: boolean;
  /** A square reached by a move takes effect too. */
  chainMoves?: boolean;
  leaveJail?: "pay" | "wait";
}

/** The `move` of a square or card. */
export type Jump = "jail" | { to: number } | { by: number } | { next: string };

export interface Square {
  name?: string;
  code?: string;
  names?: Record<string, string>;
  group?: string;
  color?: string;
  icon?: string;
  move?: Jump;
  draw?: string;
  price?: number;
  houseCost?: number;
  rent?: number[];
  rentPerPip?: number[];
}

export interface Card {
  text?: string;
  copies?: number;
  move?: Jump;
  rentTimes?: number;
  rentPerPip?: number;
}

/** A board. `longrun/board.schema.json` describes each key. */
export interface BoardFile {
  $schema?: string;
  format: number;
  name?: string;
  dice?: string;
  jailSquare?: number;
  rules?: Rules;
  race?: { overshoot: "stay" | "bounce" | "win" };
  squares: Square[];
  decks?: Record<string, Card[]>;
}

export interface BoardOptions {
  /** `"euler84"` unless given. */
  board?: "euler84" | "official" | BoardFile;
  /** Any expression with whole values, instead of the board's own dice. */
  dice?: string;
  rules?: Rules;
  per?: "roll" | "turn";
  /** Real piles: for each deck, its card indices from the top, with `copies` written out. */
  piles?: Record<string, number[]>;
}

export interface BoardOdds {
  probabilities: number[];
  /** The squares from the likeliest down, ties going to the lower number. */
  ranking: number[];
  /** The prisoners' part of the jail square's share. */
  inJail: number;
}

export interface Income {
  square: number;
  /** A street: alone, with its whole group, then with each building. Otherwise by how many of its group are owned. */
  perRoll: number[];
}

export interface RaceOdds {
  mean: number;
  stdDev: number;
  median: number;
  /** `lengths[k]` is the chance of finishing on roll `k`. */
  lengths: number[];
  /** The chance of a game longer than `lengths` lists. */
  omitted: number;
}

export interface Warning {
  message: string;
  square?: number;
}

/** The running totals of a simulation. */
export interface Tally {
  rolls: number;
  /** Present with `per: "turn"`; `counts` then sum to this. */
  turns?: number;
  counts: number[];
  /** The prisoners' part of the jail square's count. */
  inJail: number;
  /** For a race, how many games took each number of rolls. Entry 100,000 holds all longer games too. */
  lengths?: number[];
}

/** One thing that happened during a roll, and the square `to` which it left the token on. */
export type MoveEvent = { to: number } & (
  | { cause: "dice" | "doubles" | "waiting" | "overshoot" }
  | { cause: "square"; square: number }
  | { cause: "card"; deck: string; card: number }
);

/** One roll of a simulation, in full. */
export interface Move {
  from: number;
  to: number;
  dice: Die[];
  total: number;
  double: boolean;
  /** Whether the token is now a prisoner. */
  inJail: boolean;
  events: MoveEvent[];
}

/** What every function throws for bad input. */
export interface LongrunError extends Error {
  code: "syntax" | "ambiguous" | "no-value" | "limit" | "budget" | "argument" | "board" | "randomness";
  /** Where in the text the fault lies: `[start, end)` in UTF-16 units. */
  span?: [number, number];
  /** Corrected texts, each complete. */
  suggestions: string[];
  /** The square of a board at fault. */
  square?: number;
}
