// Appended to the generated declarations: types that Rust has no name for.

/** Outcomes with how often each came up. */
export type Counts = [outcome: Value, times: number][];

/** With a seed, results repeat exactly, on every platform. Without, they come from `crypto.getRandomValues`. */
export type WithSeed = { seed?: string };

/** The boards that come with Longrun. */
export type Preset =
  "euler84" | "official" | "us" | "london" | "marylebone" | "italy" | "snakes" | "harbour" | "goose" | "colours";

/** Where a token starts its turn, and which squares matter. */
export type WaitQuestion = BoardOptions & { from?: number; inJail?: boolean; targets: number[] };

/** The same, and how far to look: exactly one of `rolls` and `turns`. */
export type ReachQuestion = WaitQuestion & { rolls?: number; turns?: number };

type EventWith<Cause, Key extends keyof Event> = { cause: Cause } & Required<Pick<Event, Key>>;

/** One thing that happened during a roll, and the square `to` which it left the token on. */
export type MoveEvent =
  | EventWith<Exclude<Event["cause"], "square" | "special" | "card">, "to">
  | EventWith<"square", "to" | "square">
  | EventWith<"special", "to" | "square">
  | EventWith<"card", "to" | "deck" | "card">;

// The generated classes name this symbol, which programs that target ES2022 would not know.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
