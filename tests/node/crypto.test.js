// Without a seed, every die comes from crypto.getRandomValues and from nowhere else.

import assert from "node:assert/strict";
import test from "node:test";
import init, { boardOdds, roll, rollAll, rollMany, Simulation, shufflePiles, simulate } from "longrun";

await init();

test("a failing source is reported, never replaced, and seeds go on working", (t) => {
  t.mock.method(crypto, "getRandomValues", () => {
    throw new Error("no entropy");
  });
  const calls = [
    () => roll("d6"),
    () => rollAll("d6"),
    () => rollMany("d6", { times: 9 }),
    () => simulate({ rolls: 9 }),
    shufflePiles,
  ];
  for (const call of calls) assert.throws(() => call(), { code: "randomness" }, String(call));
  assert.equal(simulate({ rolls: 9, seed: "a" }).rolls, 9);
});

test("the fast simulator stops when the source fails", (t) => {
  const run = new Simulation();
  run.run(1e6);
  t.mock.method(crypto, "getRandomValues", () => {
    throw new Error("no entropy");
  });
  assert.throws(() => run.run(1e6), { code: "randomness" });
});

test("bytes become faces by rejection", (t) => {
  t.mock.method(crypto, "getRandomValues", (bytes) =>
    bytes.set(bytes.map((_, index) => [252, 255, 251, 6][index % 4])),
  );
  assert.deepEqual(
    rollAll("4d6")[0].dice.map(({ value }) => value),
    [6, 1, 6, 1],
  );
});

test("a source stuck on a rejected byte is an error, not a hang", (t) => {
  t.mock.method(crypto, "getRandomValues", (bytes) => bytes.fill(255));
  assert.throws(() => rollAll("d6"), { code: "randomness" });
});

test("the fast simulator draws at least a byte for each roll, and lands near the exact odds", (t) => {
  const source = t.mock.method(crypto, "getRandomValues");
  let bytes = 0;
  source.mock.mockImplementation((block) => {
    bytes += block.length;
    return Object.getPrototypeOf(crypto).getRandomValues.call(crypto, block);
  });
  const rolls = 2e7;
  const { counts } = simulate({ rolls });
  assert.ok(bytes >= rolls);
  // Eight standard deviations: all 40 squares pass but for a chance of 5e-14.
  for (const [square, p] of boardOdds().probabilities.entries()) {
    assert.ok(Math.abs(counts[square] - p * rolls) <= 8 * Math.sqrt(p * rolls), `square ${square}`);
  }
});
