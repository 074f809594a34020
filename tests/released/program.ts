// Never run: it only has to pass the type check.

import type * as Today from "longrun";
import init, * as longrun from "longrun";
import type * as Released from "./types.js";

type Fits<Narrow extends Wide, Wide> = [Narrow, Wide];
/** The released fields of today's type, which may have gained others. */
type Kept<Now, Then extends Partial<Record<keyof Now, unknown>>> = Pick<Now, keyof Then & keyof Now>;
/** A result can be read as it was, and a value written out as it was still has the released fields' types. */
type Both<Now extends Then, Then extends Kept<Now, Then>> = [Now, Then];

export type Results = [
  Both<Today.Die, Released.Die>,
  Both<Today.Roll, Released.Roll>,
  Both<Today.Distribution, Released.Distribution>,
  Both<Today.Fairness, Released.Fairness>,
  Both<Today.Duel, Released.Duel>,
  Both<Today.BoardOdds, Released.BoardOdds>,
  Both<Today.Income, Released.Income>,
  Both<Today.RaceOdds, Released.RaceOdds>,
  Fits<Today.Warning, Released.Warning>,
  Both<Today.Tally, Released.Tally>,
  Both<Today.LongrunError, Released.LongrunError>,
  Both<Omit<Today.Move, "events">, Omit<Released.Move, "events">>,
  Fits<Today.Value, Released.Value>,
  Fits<Today.Counts, Released.Counts>,
];

/** These may gain choices and optional keys. */
export type Inputs = [
  Fits<Released.Value, Today.Value>,
  Fits<Released.Counts, Today.Counts>,
  Fits<Released.Fate, Today.Fate>,
  Fits<Released.MoveEvent, Today.MoveEvent>,
  Fits<Required<Released.Rules>, Today.Rules>,
  Fits<Released.Jump, Today.Jump>,
  Fits<Released.Square, Today.Square>,
  Fits<Released.Card, Today.Card>,
  Fits<Released.BoardFile, Today.BoardFile>,
  Fits<Released.BoardOptions, Today.BoardOptions>,
  Fits<keyof Released.Rules, keyof Today.Rules>,
  Fits<keyof Released.Square, keyof Today.Square>,
  Fits<keyof Released.Card, keyof Today.Card>,
  Fits<keyof Released.BoardFile, keyof Today.BoardFile>,
  Fits<keyof Released.BoardOptions, keyof Today.BoardOptions>,
];

function tell(event: Today.MoveEvent): string {
  if (event.cause === "card") return `${event.deck.toUpperCase()} ${event.card.toFixed()}`;
  if (event.cause === "square") return event.square.toFixed();
  return event.to.toFixed();
}

export async function use(board: Released.BoardFile, options: Released.BoardOptions) {
  await init();
  await init(new URL("https://example.com/core_bg.wasm"));
  const run = new longrun.Simulation({ ...options, seed: "a" });
  const counts: Released.Counts = longrun.rollMany("d6", { times: 9, seed: "a" });
  const sides: [number[], number[]] = longrun.parseDuel("1 1 6 6");
  return [
    [
      longrun.roll("d6"),
      longrun.roll("d6", { seed: "a" }),
      longrun.roll("d6", { draws: [1] }),
    ] satisfies Released.Roll[],
    longrun.rollAll("2x d6", { seed: "a" }) satisfies Released.Roll[],
    [longrun.distribution("d6"), longrun.distribution("d6", { exact: true })] satisfies Released.Distribution[],
    longrun.fairness("d6", counts) satisfies Released.Fairness,
    [longrun.duel(...sides), longrun.duel("d6", [6])] satisfies Released.Duel[],
    longrun.monopolyOdds(4) satisfies string,
    [longrun.boardOdds(), longrun.boardOdds({ ...options, afterRolls: 3 })] satisfies Released.BoardOdds[],
    [longrun.boardIncome(), longrun.boardIncome(options)] satisfies Released.Income[][],
    longrun.raceOdds({ board }) satisfies Released.RaceOdds,
    longrun.checkBoard(board) satisfies Released.Warning[],
    [longrun.shufflePiles(), longrun.shufflePiles({ board, seed: "a" })] satisfies Record<string, number[]>[],
    [
      longrun.simulate({ board: "official", rolls: 9, seed: "a" }),
      run.run(9),
      run.runFor(9),
    ] satisfies Released.Tally[],
    new longrun.Simulation().step().events.map(tell),
  ];
}
