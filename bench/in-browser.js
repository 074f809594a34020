// The board's rows. This runs in the browser under test: on its page, and as its workers.

import init, { boardOdds, boardReach, boardWait, raceWinners, Simulation, shufflePiles } from "../pkg/index.js";
import { busyBoard } from "./boards.js";
import { plainLoop } from "./plain-loop.js";
import { median, ms, row, timed } from "./timing.js";

const SLICE_MILLISECONDS = 250;
const PLAIN_ROLLS = 1e7;
const TURNS = 7;

/** Million rolls a second. */
function speed(run, milliseconds = SLICE_MILLISECONDS) {
  const [before, start] = [run.run(0).rolls, performance.now()];
  return (run.runFor(milliseconds).rolls - before) / (performance.now() - start) / 1000;
}

function plainSpeed() {
  const start = performance.now();
  plainLoop(PLAIN_ROLLS);
  return PLAIN_ROLLS / (performance.now() - start) / 1000;
}

/** Megabytes a second, in blocks of the simulator's size. It bounds every unseeded run. */
function randomBytesRate() {
  const [block, blocks] = [new Uint8Array(16_384), 2000];
  const time = timed(() => {
    for (let filled = 0; filled < blocks; filled++) crypto.getRandomValues(block);
  });
  return (block.length * blocks) / time / 1000;
}

const preset = async (name) => ({ board: await (await fetch(`/boards/${name}.json`)).json() });

/** The median speed, and its median ratio to the baseline. They take turns, so a change of pace falls on both. */
async function against(baseline, measure) {
  await measure();
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) turns.push([await baseline(), await measure()]);
  return { speed: median(turns.map(([, speed]) => speed)), ratio: median(turns.map(([base, speed]) => speed / base)) };
}

function againstPlain(options) {
  const run = new Simulation(options);
  return against(plainSpeed, () => speed(run));
}

async function allCoresAgainstOne() {
  const start = () => new Worker(import.meta.url, { type: "module" });
  const workers = Array.from({ length: navigator.hardwareConcurrency }, start);
  const ask = (worker) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(null);
    });
  const together = async () => (await Promise.all(workers.map(ask))).reduce((a, b) => a + b);
  const result = await against(() => ask(workers[0]), together);
  for (const worker of workers) worker.terminate();
  return result;
}

if (typeof document === "undefined") {
  const started = init().then(() => new Simulation());
  self.onmessage = async () => postMessage(speed(await started, 600));
}

/** Targets are for Chromium, so other browsers leave them out. */
export async function boardRows(hasTargets) {
  await init();
  const plainTime = timed(() => plainLoop(PLAIN_ROLLS), 7);
  const plain = PLAIN_ROLLS / plainTime / 1000;
  const exact = boardOdds().probabilities;
  if (plainLoop(PLAIN_ROLLS).some((count, square) => Math.abs(count / PLAIN_ROLLS - exact[square]) > 6e-4))
    throw new Error("The baseline plays other rules.");
  const aim = (target) => (hasTargets ? target : undefined);
  const rate = (speed) => `${speed.toFixed(0)} M rolls/s`;
  const compared = (name, { speed, ratio }, target, unit = "× plain loop") =>
    row(name, rate(speed), ratio, unit, aim(target));
  const simulated = async (name, options, target) => compared(name, await againstPlain(options), target);
  const solved = (name, options, rolls, target, solve = boardOdds) => {
    const time = timed(() => solve(options), 3);
    return row(
      name,
      ms(time),
      (plainTime * rolls) / PLAIN_ROLLS / Math.max(time, 0.1),
      `× as fast as ${rolls / 1e6} M plain rolls`,
      aim(target),
    );
  };
  const ruleSets = [0, 3].flatMap((doublesToJail) =>
    [true, false].flatMap((jailEndsDoubles) =>
      [true, false].flatMap((chainMoves) =>
        ["pay", "wait"].map((leaveJail) => ({ doublesToJail, jailEndsDoubles, chainMoves, leaveJail })),
      ),
    ),
  );
  const underRules = [];
  for (const [index, rules] of ruleSets.entries())
    underRules.push(await againstPlain({ rules, per: index % 3 ? "roll" : "turn" }));
  const slowest = underRules.reduce((a, b) => (a.ratio < b.ratio ? a : b));
  const piles = shufflePiles({ seed: "benchmark" });
  return [
    row("Plain JavaScript loop, 2d6", rate(plain)),
    row("getRandomValues", `${randomBytesRate().toFixed(0)} MB/s`),
    await simulated("2d6, one thread", {}, 18),
    compared("Slowest of 16 rule sets", slowest, 10),
    await simulated("Real piles", { piles }, 8),
    await simulated("Seeded", { seed: "benchmark" }, 3),
    await simulated("Snakes and Ladders", await preset("snakes-and-ladders"), 6),
    await simulated("The Game of the Goose", await preset("goose"), 5),
    await simulated("2d20", { dice: "2d20" }),
    await simulated("2d1000", { dice: "2d1000" }),
    await simulated("1,000 squares", { board: busyBoard(1000) }),
    compared(`All ${navigator.hardwareConcurrency} cores`, await allCoresAgainstOne(), 1.5, "× one core"),
    solved("Solve: classic", {}, 1e6, 1),
    solved("Solve: 20 turns ahead", { from: 31, targets: [37, 39], turns: 20 }, 1e6, 1, boardReach),
    solved("Solve: the wait", { targets: [20] }, 1e6, 1, boardWait),
    solved("Solve: four players' Goose", { ...(await preset("goose")), squares: [0, 7, 20, 33] }, 1e6, 1, raceWinners),
    solved("Solve: real piles", { piles }, 3e7, 1),
    solved("Solve: real piles, 2d20", { piles, dice: "2d20" }, 1e8, 1),
    solved("Solve: 40 squares", { board: busyBoard(40) }, 1e7),
    solved("Solve: 400 squares", { board: busyBoard(400) }, 1e7, 1),
    solved("Solve: 1,000 squares", { board: busyBoard(1000) }, 1e7),
  ];
}
