// The totals that the page adds up inside a roll, against the core's own roll of that part with the same seed.

import assert from "node:assert/strict";
import test from "node:test";
import init, { roll } from "longrun";
import { runnerImport } from "vite";
import { inspect } from "../../pkg/page.js";

await init();
const { subtotalsOf, testedTotal } = (await runnerImport("./www/totals/totals.ts")).module;

const SEEDS = Array.from({ length: 6 }, (_, index) => `seed ${index}`);
const POOLS = "d20 0d6 3d4! 2d4!! 3d4!p 4d6dl1 3d4!kh2 3d4kh2! 2d6r1 3d4ro<3 3d4!r1 4d6min3 4dF 2d{1,1,5}".split(" ");
const PAIRS = POOLS.flatMap((first) => POOLS.map((second) => [first, second]));

function read(reader, text, seed = SEEDS[0]) {
  const [[{ phrase }]] = inspect(text);
  return reader(phrase, roll(text, { seed }).dice);
}

test("a test's total is what its side with the dice rolls", () => {
  for (const [first, second] of PAIRS) {
    const side = `(${first}) - (${second} - 2) + 4`;
    for (const seed of SEEDS) {
      const { value } = roll(side, { seed });
      assert.equal(read(testedTotal, `${side} >= 9`, seed), value, side);
      assert.equal(read(testedTotal, `9 < ${side}`, seed), value, side);
    }
  }
});

test("subtotals are what each label's terms roll", () => {
  for (const [first, second] of PAIRS.filter((pair) => !pair.includes("0d6"))) {
    const text = `${first} + 4 [slash] - ${second} [cold]`;
    for (const seed of SEEDS) {
      const slash = roll(`${first} + 4`, { seed }).value;
      const subtotals = read(subtotalsOf, text, seed).map(({ label, value }) => `${label} ${value}`);
      assert.deepEqual(subtotals, [`slash ${slash}`, `cold ${roll(text, { seed }).value - slash}`], text);
    }
  }
});

test("a label may cover brackets, and may come twice", () => {
  const subtotals = read(subtotalsOf, "(2d1 + 3d1 + 4) [slash] + 7d1 [fire] + 1 [slash]");
  assert.deepEqual(
    subtotals.map(({ value }) => value),
    [10, 7],
  );
});

test("where a total is not certain there is none", () => {
  const tests = ["d20 + 1 > d20", "d20 * 2 >= 9", "(5d10>7) >= 2", "d20 + 0.5 >= 9", "d20 >= 9 and d6 >= 2"];
  for (const text of [...tests, "let a = d6 in a + a >= 7"]) assert.equal(read(testedTotal, text), undefined, text);
  for (const text of [
    "d8 [slash] + 4 + d6 [fire]",
    "d20 + d4 [bless] + d6 [bard]",
    "d8 [slash] + d6 [fire] + 3",
    "d20 + 5 [strength] + 2 [skill]",
    "(d8 [slash] + d6 [fire]) * 2",
    "(d8 [slash] + 1) [sword] + d6 [fire]",
  ])
    assert.equal(read(subtotalsOf, text), undefined, text);
});
