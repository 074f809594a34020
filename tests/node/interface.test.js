// The shapes that the package promises, and what it does with bad input.

import assert from "node:assert/strict";
import test from "node:test";
import * as longrun from "longrun";
import { readJson, refusal, sum } from "./support.js";

const { boardIncome, boardOdds, checkBoard, distribution, duel, parseDuel, raceOdds, roll, rollAll, rollMany } =
  longrun;
const { fairness, monopolyOdds, Simulation, shufflePiles, simulate } = longrun;

const tooEarly = refusal(() => roll("d6"));
await longrun.default();

test("a call before init says so", () => assert.match(tooEarly.message, /await init\(\)/));

test("the package exports its interface and nothing else", async () => {
  const names =
    "Simulation boardIncome boardOdds boardReach boardWait checkBoard default distribution duel fairness monopolyOdds";
  assert.equal(
    Object.keys(longrun).join(" "),
    `${names} parseDuel raceOdds raceWinners roll rollAll rollMany runAnyDice shufflePiles simulate`,
  );
  await assert.rejects(import("longrun/pkg/page.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

test("a roll tells each die's faces and fates", () => {
  assert.deepEqual(roll("2d6ro1kh1[hit]+2", { draws: [1, 4, 6] }), {
    value: 8,
    subtotals: [],
    breakdown: "2d6ro1kh1[hit] [1→6, 4 dropped] + 2 = 8",
    dice: [
      { die: "d6", faces: [1, 6], value: 6, fates: ["rerolled"], label: "hit" },
      { die: "d6", faces: [4], value: 4, fates: ["dropped"], label: "hit" },
    ],
    reading: "roll two d6, reroll 1 once, keep the highest [hit], add 2",
    notes: [],
    alternatives: [],
  });
  assert.equal(rollAll("3x d20+5; d8").length, 6);
  assert.equal(sum(rollMany("2d6", { times: 12_345 }).map(([, times]) => times)), 12_345);
});

test("a distribution lists numbers and then texts, with weights only on request", () => {
  const text = 'let r = d4 in if r = 1 then "miss" else r/2';
  assert.deepEqual(distribution(text), {
    outcomes: [1, 1.5, 2, "miss"],
    probabilities: [0.25, 0.25, 0.25, 0.25],
    absence: "text",
    omitted: 0,
  });
  const { weights, denominator } = distribution("100d6", { exact: true });
  assert.equal(denominator / weights[0], 6n ** 100n);
  assert.equal(
    weights.reduce((a, b) => a + b),
    denominator,
  );
});

test("a duel of 100,000 huge dice a side is settled by one face", () => {
  const dice = Array(100_000).fill(1e9);
  assert.deepEqual(duel(dice, dice.with(7, 1e9 - 1)), { verdict: "ALICE" });
  assert.deepEqual(duel(dice, dice), { verdict: "TIED" });
  assert.deepEqual(parseDuel("2 2\r\n6 4\r\n4 6"), [
    [6, 4],
    [4, 6],
  ]);
});

test("tallies are running totals that add up", () => {
  const run = new Simulation();
  const move = run.step();
  assert.equal(move.total, move.dice[0].value + move.dice[1].value);
  assert.equal(move.events.at(-1).to, move.to);
  assert.equal(sum(run.run(1_234_566).counts), 1_234_567);
  const timed = run.runFor(20);
  assert.ok(timed.rolls > 1_234_567 && sum(timed.counts) === timed.rolls);
  const turns = simulate({ rolls: 500_000, per: "turn" });
  assert.ok(turns.turns < turns.rolls && sum(turns.counts) === turns.turns);
});

test("counts stay right past 2^32 rolls", () => {
  const rolls = 2 ** 32 + 12_345;
  const board = { format: 1, dice: "d2", squares: [{ move: { to: 1 } }, {}] };
  assert.deepEqual(simulate({ board, rolls }).counts, [0, rolls]);
});

test("an error has a code, a span in UTF-16 units, and suggestions", () => {
  const error = refusal(() => roll("d6[😀] + d6!=3"));
  assert.ok(error instanceof Error);
  assert.deepEqual([error.code, error.span], ["ambiguous", [11, 13]]);
  assert.deepEqual(error.suggestions, ["d6[😀] + d6!3", "d6[😀] + d6 != 3"]);
  assert.equal(refusal(() => checkBoard({ format: 1, squares: [{}, { draw: "luck" }] })).square, 1);
  assert.equal(refusal(() => distribution("1000d1000kh500")).code, "budget");
});

test("a malformed argument is named, with the path to its flaw", () => {
  const refusals = [
    [() => boardOdds({ rules: { doublesToJail: NaN } }), /^In the options at rules\.doublesToJail: .* finite/],
    [() => checkBoard({ format: 1, squares: [{}, { name: () => {} }] }), /at squares\[1\]\.name: .* plain data/],
    [() => roll("d6", { draws: [1, "2"] }), /^In the option draws at \[1\]: .* whole number.* "2"/],
    [() => boardOdds({ piles: { chance: [2 ** 32] } }), /at piles\.chance\[0\]: .* to 4294967295/],
    [() => duel("d6", [1.5]), /^Second side: A side is an expression/],
  ];
  for (const [call, message] of refusals) assert.throws(call, { code: "argument", message });
});

test("a deck may have any name", () => {
  const decks = JSON.parse('{ "__proto__": [{}] }');
  const board = { format: 1, squares: [{}, { draw: "__proto__" }], decks };
  assert.deepEqual(Object.entries(shufflePiles({ board })), [["__proto__", [0]]]);
});

test("an unknown option is an error that names it", () => {
  const board = readJson("boards/snakes-and-ladders.json");
  const calls = [
    (extra) => roll("d6", extra),
    (extra) => rollAll("d6", extra),
    (extra) => rollMany("d6", { times: 1, ...extra }),
    (extra) => distribution("d6", extra),
    (extra) => boardOdds({ rules: extra }),
    (extra) => raceOdds({ board, ...extra }),
    (extra) => simulate({ rolls: 1, ...extra }),
    (extra) => new Simulation(extra),
    boardOdds,
    boardIncome,
    shufflePiles,
  ];
  for (const call of calls)
    assert.throws(() => call({ colour: 1 }), { code: "argument", message: /colour/ }, String(call));
});

test("no argument of any kind causes a trap, and the module works afterwards", () => {
  const loop = {};
  loop.self = loop;
  const trap = {
    get seed() {
      throw new Error("no");
    },
  };
  const junk = [
    undefined,
    null,
    -1,
    1.5,
    NaN,
    Infinity,
    2 ** 60,
    5n,
    "",
    "\ud800",
    [],
    [[]],
    [NaN],
    loop,
    trap,
    () => {},
    Symbol(),
    new Map(),
  ];
  const before = roll("10d20", { seed: "steady" });
  const keys = ["seed", "draws", "times", "exact", "board", "dice", "rules", "per", "piles", "afterRolls"];
  const options = [...junk, ...keys.flatMap((key) => junk.map((value) => ({ [key]: value })))];
  const calls = [
    ...[roll, rollAll, rollMany, distribution, fairness, duel].flatMap((call) => [
      (value) => call(value, value),
      (value) => call("d6", value),
    ]),
    ...[parseDuel, monopolyOdds, boardOdds, boardIncome, raceOdds, checkBoard, shufflePiles, simulate],
    (value) => new Simulation(value).step(),
    (value) => simulate({ rolls: value }),
  ];
  let refused = 0;
  for (const call of calls) {
    for (const value of options) {
      try {
        call(value);
      } catch (error) {
        assert.equal(typeof error.code, "string", `${call}: ${error.stack}`);
        refused++;
      }
    }
  }
  assert.ok(refused > (calls.length * options.length) / 2);
  assert.deepEqual(roll("10d20", { seed: "steady" }), before);
});
