// What the page asks of the roller: packed dice, the totals of stored rolls, advantage and critical hits.

import assert from "node:assert/strict";
import test from "node:test";
import init, { distribution, roll, rollAll } from "longrun";
import { boost, inspect, naturalOf, replay, rollAllPacked, unpackDice } from "../../pkg/page.js";
import { assertNear, refusal, sum } from "./support.js";

await init();

const POOLS = "d20 3d4! 2d4!! 3d4!p 4d6dl1s 3d4!kh2 3d4kh2! 2d6r1 3d4ro<3 3d4!r1 4d6min3 4dF 2d{1,2x2..5}".split(" ");
const showing = (...faces) => faces.map((face) => ({ faces: [face] }));

test("a stored roll's text and dice give its totals again", () => {
  for (const [first, second] of POOLS.flatMap((first) => POOLS.map((second) => [first, second]))) {
    for (const text of [`${first} - ${second} + 4 >= 9`, `${first} + 4 [slash] - ${second} [cold]`]) {
      const { dice, value, tested, subtotals } = roll(text, { seed: text });
      const replayed = replay(text, dice, value);
      assert.deepEqual([replayed.tested, replayed.subtotals, replayed.isCurrent], [tested, subtotals, true], text);
      assert.ok(replayed.isTest ? tested !== undefined : subtotals.length === 2, text);
    }
  }
});

test("a stored roll keeps its total where its text is now refused or reads otherwise", () => {
  for (const [text, dice, total] of [
    ["d20+2\nd8+3 >= 9", showing(10, 1, 2), 16],
    ["d20+2 d8+3 >= 9", showing(10, 1, 2), 16],
    ["d20+5 >= 9 # attack; d8", showing(10), 15],
    ["2d1.000 >= 2", showing(1, 1), 2],
  ]) {
    const { tested, isCurrent } = replay(text, dice, 1);
    assert.deepEqual([tested, isCurrent], [total, false], text);
  }
  assert.equal(replay("d8 # sword\n+ 2", showing(5), 5).isCurrent, false);
});

test("dice that do not fit their text or their value give no totals", () => {
  for (const dice of [showing(), showing(21), showing(10, 10), showing(2), showing(Number.NaN)]) {
    assert.equal(replay("d20+5 >= 9", dice, 1), undefined);
  }
  assert.equal(replay("no dice", showing(1), 1), undefined);
});

test("packed dice are the roll's own, and each subtotal knows which are its", () => {
  const text = "3d4! + 2 [slash] + 2d6 [fire] + d8 [slash]";
  const [{ roll: packed, dice, subtotalDice }] = rollAllPacked(text, { seed: "packed" });
  assert.deepEqual({ ...packed, dice: unpackDice(dice) }, roll(text, { seed: "packed" }));
  const sums = subtotalDice.map((stretches) => sum(stretches.flatMap((stretch) => [...dice.values.slice(...stretch)])));
  assert.deepEqual(sums, [packed.subtotals[0].value - 2, packed.subtotals[1].value]);
  assert.equal(rollAllPacked("5000d6")[0].dice.stories.length, 1);
});

test("a plain sum is told from any other roll", () => {
  const plainOf = (text) => inspect(text)[0][0].plain;
  const dice = [
    { count: 3, faces: 6 },
    { count: 1, faces: 100 },
  ];
  assert.deepEqual(plainOf("2d6 + d% - 3 + d6 + 1 # [hit]"), { dice, bonus: -2 });
  for (const text of ["d6[a]", "d6+1[a]", "-d6", "4d6s", "2d20kh1", "dF", "d6+0.5", "2*d6", "d6 >= 2"]) {
    assert.equal(plainOf(text), undefined, text);
  }
});

test("advantage acts on each roll's own d20, and a critical hit on the damage", () => {
  for (const [line, advantage, critical] of [
    ["d20+5; d8+2", "2d20kh1+5; d8+2", "d20+5; 2d8+2"],
    [
      "2x 1d20[hit]+d4 # d20\n2d6ro1[fire]",
      "2x 2d20kh1[hit]+d4 # d20\n2d6ro1[fire]",
      "2x 1d20[hit]+d4 # d20\n4d6ro1[fire]",
    ],
    ["(d20>=15)*(d8+3)+d6", "(2d20kh1>=15)*(d8+3)+d6", "(d20>=15)*(2d8+3)+2d6"],
    ["if d20+d4 > d20 then d8 else 0", "if 2d20kh1+d4 > d20 then d8 else 0", "if d20+d4 > d20 then 2d8 else 0"],
    ["2d20kl1+3; 3d6kh2", "d20+3; 3d6kh2", "2d20kl1+3; (3d6kh2+3d6kh2)"],
    ["2d20kh1; (d4)d6", "2d20kh1; (d4)d6", "2d20kh1; (2*(d4))d6"],
    [
      "let b = d4 in let hurt = d8 in if d20ro1+b > 9 then hurt else 0",
      "let b = d4 in let hurt = d8 in if 2d20ro1kh1+b > 9 then hurt else 0",
      "let b = d4 in let hurt = 2d8 in if d20ro1+b > 9 then hurt else 0",
    ],
  ]) {
    assert.deepEqual([boost(line, "advantage"), boost(line, "critical")], [advantage, critical]);
    for (const boosted of [advantage, critical]) assert.equal(rollAll(boosted).length, rollAll(line).length);
  }
  assertNear(distribution(boost("d20>=11", "disadvantage")).mean, 0.25, "disadvantage");
});

test("with nothing to act on, a boost says so", () => {
  for (const text of ["2d6+3", "4d20", "d200", "draw(1, d20)"]) {
    assert.equal(refusal(() => boost(text, "advantage")).fault.kind, "noD20", text);
  }
  for (const text of ["d20+d4+5", "2d20kh1", "d100", "5d10>=8", "2d6 >= 7", "d{'a', 'b'}", "7"]) {
    assert.equal(refusal(() => boost(text, "critical")).fault.kind, "noDamageDice", text);
  }
});

test("a natural 20 or 1 is what a kept d20 showed", () => {
  const naturals = (text, ...draws) => roll(text, { draws }).dice.map(naturalOf);
  assert.deepEqual(naturals("2d20kh1+5", 1, 20), [undefined, 20]);
  assert.deepEqual(naturals("2d20ro2min10", 1, 2, 20), [1, 20]);
  assert.deepEqual(naturals("d20!+d6", 20, 1, 1), [20, undefined, undefined]);
});

test("maxDice refuses a line with more dice, rerolls and cards included", () => {
  assert.equal(rollAll("2x 5d6", { maxDice: 10 }).length, 2);
  for (const line of ["1000000d6", "3x 5d6", "draw(11, d52)", "10d1ro1"]) {
    const { code, message } = refusal(() => rollAll(line, { maxDice: 10 }));
    assert.deepEqual([code, message], ["limit", "This throws more dice than the 10 allowed."], line);
  }
  // It is refused before the first die, or the missing draws would be the fault.
  assert.equal(refusal(() => roll("11d6", { maxDice: 10, draws: [] })).code, "limit");
});

test("dice cross whole, however wide their values are and however many their kinds", () => {
  for (const face of [0, 255, 256, -1, 0.5, 2 ** 32 - 1, 2 ** 32]) {
    const values = roll(`d6 + d{${face}, 7}`, { draws: [3, 1] }).dice.map(({ value }) => value);
    assert.deepEqual(values, [3, face]);
  }
  const rounds = roll("let n = 0 while n < 300 do n + d1 in n").dice.map(({ round }) => round);
  assert.deepEqual(
    rounds,
    Array.from({ length: 300 }, (_, place) => place + 1),
  );
});

test("sorting one pool leaves the dice around it in the order thrown", () => {
  const { dice } = roll("2d8 + 3d6s + 2d4", { draws: [8, 1, 6, 2, 4, 3, 1] });
  assert.equal(dice.map(({ value }) => value).join(" "), "8 1 2 4 6 3 1");
});

test("a count that would wrap round is refused", () => {
  assert.throws(() => roll("d6 + 4294967295d6"), { code: "limit" });
});
