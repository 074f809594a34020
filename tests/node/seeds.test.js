// Shared links depend on these results for ever. The stream is rebuilt here from docs/fairness.md alone.

import assert from "node:assert/strict";
import { createCipheriv, createHash } from "node:crypto";
import test from "node:test";
import init, { roll, rollAll, rollMany, Simulation, shufflePiles, simulate } from "longrun";

await init();

/** Gives a function that draws from 0 to n - 1. */
function documentedStream(seed) {
  const cipher = createCipheriv("chacha20", createHash("sha256").update(seed).digest(), Buffer.alloc(16));
  return (n) => {
    const bytes = n <= 256 ? 1 : n <= 65_536 ? 2 : 4;
    for (;;) {
      const word = cipher.update(Buffer.alloc(bytes)).readUIntLE(0, bytes);
      if (word < 256 ** bytes - (256 ** bytes % n)) return word % n;
    }
  };
}

/** Project Euler's board, from its rules. */
function play(seed, rolls, piles = {}) {
  const [draw, counts, dealt] = [documentedStream(seed), Array(40).fill(0), { chance: 0, chest: 0 }];
  const card = (deck) => (piles[deck] ? piles[deck][dealt[deck]++ % 16] : draw(16));
  for (let played = 0, square = 0, doubles = 0; played < rolls; played++) {
    const [a, b] = [draw(6) + 1, draw(6) + 1];
    doubles = a === b ? doubles + 1 : 0;
    [square, doubles] = doubles === 3 ? [10, 0] : [(square + a + b) % 40, doubles];
    const station = { 7: 15, 22: 25, 36: 5 }[square];
    if (station)
      square = [0, 10, 11, 24, 39, 5, station, station, square === 22 ? 28 : 12, square - 3][card("chance")] ?? square;
    if ([2, 17, 33].includes(square)) square = [0, 10][card("chest")] ?? square;
    if (square === 30) square = 10;
    counts[square]++;
  }
  return counts;
}

test("seeded dice follow the documented stream", () => {
  const draw = documentedStream("würfel 🎲");
  const expected = [6, 129, 256, 257, 65_536, 1e9].flatMap((faces) =>
    Array.from({ length: 40 }, () => draw(faces) + 1),
  );
  const { dice } = roll("40d6+40d129+40d256+40d257+40d65536+40d1000000000", { seed: "würfel 🎲" });
  assert.deepEqual(
    dice.map(({ value }) => value),
    expected,
  );
});

test("long runs of the stream, which take the vector code, are the cipher's byte for byte", () => {
  const draw = documentedStream("wide");
  const { dice } = roll("50000d256", { seed: "wide" });
  assert.deepEqual(
    dice.map(({ value }) => value),
    Array.from({ length: 50_000 }, () => draw(256) + 1),
  );
});

test("rollMany draws as one roll after another would", () => {
  const [draw, counts] = [documentedStream("many"), Array(13).fill(0)];
  for (let time = 0; time < 20_000; time++) counts[draw(6) + draw(6) + 2]++;
  assert.deepEqual(rollMany("2d6", { times: 20_000, seed: "many" }), [...counts.entries()].slice(2));
});

test("seeded piles follow the documented shuffle", () => {
  const draw = documentedStream("piles");
  const shuffled = () => {
    const cards = [...Array(16).keys()];
    for (let last = 15; last > 0; last--) {
      const other = draw(last + 1);
      [cards[last], cards[other]] = [cards[other], cards[last]];
    }
    return cards;
  };
  assert.deepEqual(shufflePiles({ seed: "piles" }), { chance: shuffled(), chest: shuffled() });
});

test("a seeded run is the documented game, however it is sliced", () => {
  for (const piles of [undefined, shufflePiles({ seed: "piles" })]) {
    const expected = play("class 4b", 150_000, piles);
    assert.deepEqual(simulate({ seed: "class 4b", rolls: 150_000, piles }).counts, expected);
    const run = new Simulation({ seed: "class 4b", piles });
    for (let step = 0; step < 50; step++) run.step();
    const { rolls } = run.runFor(0.2);
    assert.deepEqual(run.run(150_000 - rolls).counts, expected);
  }
});

test("pinned results", () => {
  assert.deepEqual(
    rollAll("6x 4d6dl1", { seed: "longrun" }).map(({ value }) => value),
    [10, 12, 13, 12, 14, 10],
  );
  assert.equal(roll("{3d6!,2d10ro<3}kh + (d4)d8!p", { seed: "longrun" }).value, 31);
  const { counts } = simulate({
    board: "official",
    rules: { leaveJail: "wait" },
    dice: "d4+d8",
    rolls: 1e6,
    seed: "longrun",
  });
  assert.deepEqual([counts[0], counts[10], counts[24]], [28_582, 114_186, 30_074]);
});
