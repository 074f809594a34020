// The simulator's tables, against one token that draws each die and card in turn, and against the exact odds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import init, { boardOdds, boardReach, boardWait, raceOdds, raceWinners, Simulation, simulate } from "longrun";
import { busyBoard } from "../../bench/boards.js";

await init();

const sum = (values) => values.reduce((a, b) => a + b, 0);
const preset = (name) => JSON.parse(readFileSync(new URL(`../../boards/${name}.json`, import.meta.url), "utf8"));

/** A race whose squares `draws` draw from `cards`. */
function track(length, dice, draws = [], cards = [{}]) {
  const squares = Array.from({ length }, (_, square) => (draws.includes(square) ? { draw: "luck" } : {}));
  return { board: { format: 1, dice, race: { overshoot: "win" }, squares, decks: { luck: cards } } };
}

/** Its draws are often rejected, and one card can lead to another. */
const withCards = (blanks) =>
  track(
    20,
    "2d3",
    [4, 9, 11, 16],
    [{ move: { to: 19 }, copies: 9 }, { move: { by: -2 }, copies: 60 }, { copies: blanks }],
  );

const RACES = [
  { board: preset("snakes-and-ladders") },
  { board: preset("goose") },
  { board: preset("goose"), per: "turn" },
  { board: preset("kite-trail") },
  withCards(60),
  withCards(300),
  track(2, "d6"),
  track(60, "2d20"),
];

test("a seeded run has the counts of its narrated rolls", () => {
  const loops = ["2d6", "d129", "d256+d3-7", "3d6", "d{1,2,2,-3}+d4", "2d257"].map((dice) => ({ dice }));
  const piles = { piles: { chance: [...Array(16).keys()] }, per: "turn" };
  for (const options of [...loops, piles, ...RACES]) {
    const [narrated, sliced] = [0, 1].map(() => new Simulation({ ...options, seed: "bytes" }));
    for (const rolls of [10_000, 1, 2, 0, 777]) {
      sliced.run(rolls);
      for (let roll = 0; roll < rolls; roll++) narrated.step();
      assert.deepEqual(sliced.step(), narrated.step());
      assert.deepEqual(sliced.run(0), narrated.run(0));
    }
  }
});

test("unseeded games have their exact lengths", () => {
  for (const options of RACES) {
    const run = new Simulation(options);
    // Short slices, so that many games span two.
    for (let slice = 0; slice < 200; slice++) run.run(5003);
    const { rolls, counts, lengths } = run.run(10_000_000);
    const games = sum(lengths);
    assert.deepEqual([rolls, games], [11_000_600, counts.at(-1)]);
    const unfinishedRolls = rolls - sum(lengths.map((count, length) => count * length));
    assert.ok(unfinishedRolls >= 0 && unfinishedRolls < 3000, `${unfinishedRolls}`);

    // By the Dvoretzky-Kiefer-Wolfowitz inequality, a wider gap has odds of 3e-14.
    const widestGap = 4 / Math.sqrt(games);
    let gap = 0;
    for (const [length, chance] of raceOdds(options).lengths.entries()) {
      gap += (lengths[length] ?? 0) / games - chance;
      assert.ok(Math.abs(gap) < widestGap, `${gap} at ${length}`);
    }
  }
});

test("no roll of an unseeded game is lost or counted twice", () => {
  // Every game takes 999 rolls, and a varying number of steps to draw its card.
  const { lengths } = simulate({ ...track(1000, "d1", [500], [{ copies: 129 }]), rolls: 3_000_000 });
  assert.deepEqual([lengths.length, sum(lengths)], [1000, lengths[999]]);
  assert.ok(lengths[999] >= 2994 && lengths[999] <= 3003, `${lengths[999]}`);
});

test("the forecast lets a race with no drift through while it fits the budget", () => {
  // A walk that is held at 0 takes n (n + 1) steps to reach n.
  assert.ok(Math.abs(raceOdds(track(151, "d{1,-1}")).mean - 150 * 151) < 1e-3);
  assert.throws(() => raceOdds(track(1000, "d{1,-1}")), { code: "budget" });
});

test("rounding in rows of a thousand moves does not keep the iteration from settling", () => {
  const { probabilities } = boardOdds({ board: busyBoard(1000), dice: "2d1000" });
  // From version 0.1.0, whose iteration is sound on a board that mixes in a few rolls.
  assert.ok(Math.abs(probabilities[0] - 0.007249999994136145) < 1e-14, `${probabilities[0]}`);
  assert.ok(Math.abs(probabilities[10] - 0.027250000932719034) < 1e-14, `${probabilities[10]}`);
});

test("the wait, the winners and a landing cross to JavaScript as they are defined", () => {
  assert.equal(boardReach({ from: 23, targets: [30], rolls: 1 }).chance.toFixed(12), (1 / 6).toFixed(12));
  assert.equal(Math.round(boardWait({ board: "official", targets: [20] }).turns), 28);
  assert.deepEqual(boardWait({ board: preset("goose"), targets: [1] }), { chance: 0 });
  assert.deepEqual(raceWinners({ ...track(5, "d1"), squares: [0, 2] }), [0, 1]);
  assert.throws(() => boardWait({ targets: [20], rolls: 1 }), { code: "argument" });
  assert.throws(() => raceWinners({ ...track(5, "d1"), squares: [-1] }), { code: "argument" });
});
