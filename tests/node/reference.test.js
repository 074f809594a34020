// The reference values, through the WebAssembly.

import assert from "node:assert/strict";
import test from "node:test";
import init, { boardOdds, boardReach, distribution, duel, fairness, monopolyOdds, raceOdds, roll } from "longrun";
import { assertNear, readJson, refusal } from "./support.js";

await init();
const dice = readJson("tests/data/dice-cases.json");
const boards = readJson("tests/data/board-cases.json");
const tracks = readJson("tests/data/track-cases.json");

test("given draws score as the reference does", () => {
  for (const { input, draws, value } of dice.rolls) assert.equal(roll(input, { draws }).value, value, input);
});

test("odds match in floats, and exactly as fractions", () => {
  for (const { input, mean, odds, fractions = [] } of dice.odds) {
    const found = distribution(input, { exact: fractions.length > 0 });
    if (typeof mean === "number") assertNear(found.mean, mean, input);
    for (const [index, [outcome, probability]] of odds.entries()) {
      const place = found.outcomes.indexOf(outcome);
      assertNear(found.probabilities[place], probability, `${input} = ${outcome}`);
      if (!fractions[index]) continue;
      const [numerator, denominator = 1n] = fractions[index].split("/").map(BigInt);
      assert.equal(found.weights[place] * denominator, numerator * found.denominator, `${input} = ${outcome}`);
    }
  }
});

test("refused texts are refused, each with a code and a span", () => {
  for (const text of dice.refused) {
    for (const call of [roll, distribution]) {
      const { code, span } = refusal(() => call(text));
      assert.ok(code && span[0] <= span[1] && span[1] <= text.length, text);
    }
  }
});

test("duels and fits match", () => {
  for (const { a, b, verdict, ...chances } of dice.duels) {
    const found = duel(a, b);
    assert.equal(found.verdict, verdict);
    for (const key of ["win", "tie", "loss"]) assertNear(found[key], chances[key], `${a} against ${b}`);
  }
  for (const { input, counts, ...fit } of dice.fits) {
    for (const key of ["chiSquare", "pValue"]) assertNear(fairness(input, counts)[key], fit[key], input);
  }
});

test("all 40 odds match under every set of rules", () => {
  for (const { options, probabilities } of [...boards.classic, ...boards.rules]) {
    const found = boardOdds(options).probabilities;
    assert.equal(found.length, 40);
    for (const [square, p] of probabilities.entries()) assertNear(found[square], p, JSON.stringify(options));
  }
  assert.deepEqual([4, 6, 8, 10, 20].map(monopolyOdds), ["101524", "102400", "102400", "100024", "100005"]);
});

test("Snakes and Ladders takes 39.2251223 rolls", () => {
  for (const board of [boards.races[0].board, readJson("boards/snakes-and-ladders.json")]) {
    assert.equal(raceOdds({ board }).mean.toFixed(7), "39.2251223");
  }
});

test("the odds from a square match, and need exactly one horizon", () => {
  for (const { options, chance, visits } of tracks.reach) {
    const found = boardReach(options);
    const onTargets = options.targets.reduce((sum, square) => sum + found.visits[square], 0);
    assertNear(found.chance, chance, JSON.stringify(options));
    assertNear(onTargets, visits, JSON.stringify(options));
  }
  for (const options of [{ targets: [1] }, { targets: [1], rolls: 1, turns: 1 }, { rolls: 1 }]) {
    assert.equal(refusal(() => boardReach(options)).code, "argument");
  }
});

test("format 2 races match in rolls and in turns", () => {
  for (const { about, board, rolls, turns } of tracks.races) {
    const found = raceOdds({ board });
    assertNear(found.mean, rolls, about);
    assertNear(found.turns.mean, turns, about);
  }
});
