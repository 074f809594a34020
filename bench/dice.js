// Dice beside their peers, which are installed under target/ on first use.

import { createRequire } from "node:module";
import init, { distribution, roll, rollMany } from "longrun";
import { installPeers, PEERS, pythonTime } from "./peers.js";
import { median, ms, row, timed } from "./timing.js";

const IN_ICEPOOL = {
  "400d6": "400 @ d(6)",
  "30d100": "30 @ d(100)",
  "100d20kh50": "d(20).pool(100).highest(50).sum()",
  "20d100kh10": "d(100).pool(20).highest(10).sum()",
};

/** Importing icepool is not timed. */
const script = (expression) => `import sys, time; sys.setrecursionlimit(10**5); from icepool import d
start = time.perf_counter(); die = ${expression}; print(1000 * (time.perf_counter() - start), float(die.mean()))`;

export async function diceRows() {
  installPeers();
  await init();
  const peerTimes = {};
  const rows = Object.entries(IN_ICEPOOL).map(([text, expression]) => {
    const peerTime = pythonTime(["-c", script(expression)], distribution(text).mean);
    peerTimes[text] = peerTime;
    const time = timed(() => distribution(text, { exact: true }));
    return row(`Exact weights: ${text}`, `${ms(time)} (icepool ${ms(peerTime)})`, peerTime / time, "× icepool", 20);
  });
  const large = timed(() => distribution("1000d1000"), 3);
  const { DiceRoll } = createRequire(`${PEERS}/`)("@dice-roller/rpg-dice-roller");
  const text = "4d6kh3+2";
  const each = (work) => timed(() => Array.from({ length: 1000 }, work), 1);
  // In turns, so that a change in the machine's pace falls on both.
  const turns = Array.from({ length: 41 }, () => [each(() => new DiceRoll(text).total), each(() => roll(text).value)]);
  const [peer, single] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
  const bulk = timed(() => rollMany(text, { times: 1e6 })) / 1000;
  return [
    ...rows,
    row("Floats: 1000d1000", ms(large), peerTimes["400d6"] / large, "× icepool's 400d6", 1),
    row(
      `roll: ${text}`,
      `${single.toFixed(1)} µs (rpg-dice-roller ${peer.toFixed(1)} µs)`,
      peer / single,
      "× rpg-dice-roller",
      1,
    ),
    row(`rollMany: ${text}`, `${bulk.toFixed(2)} µs a roll`, peer / bulk, "× rpg-dice-roller", 50),
  ];
}
