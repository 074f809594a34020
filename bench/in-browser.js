// The board's rows. This runs in the browser under test: on its page, and as its workers.

import init, { boardOdds, Simulation, shufflePiles } from "../pkg/index.js";
import { busyBoard } from "./boards.js";
import { plainLoop } from "./plain-loop.js";
import { median, ms, row, timed } from "./timing.js";

const SLICE_MILLISECONDS = 250;
const PLAIN_ROLLS = 1e7;

/** Million rolls a second. */
function speed(run, milliseconds = SLICE_MILLISECONDS) {
  const [before, start] = [run.run(0).rolls, performance.now()];
  return (run.runFor(milliseconds).rolls - before) / (performance.now() - start) / 1000;
}

function steadySpeed(options) {
  const run = new Simulation(options);
  speed(run);
  return median(Array.from({ length: 5 }, () => speed(run)));
}

async function speedOnWorkers(count) {
  const workers = Array.from({ length: count }, () => new Worker(import.meta.url, { type: "module" }));
  const ask = (worker) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(null);
    });
  const totals = [];
  for (let round = 0; round < 4; round++) totals.push((await Promise.all(workers.map(ask))).reduce((a, b) => a + b));
  for (const worker of workers) worker.terminate();
  return median(totals.slice(1));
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
  const simulated = (name, options, target) => {
    const speed = steadySpeed(options);
    return row(name, rate(speed), speed / plain, "× plain loop", aim(target));
  };
  const solved = (name, options, rolls, target) => {
    const time = timed(() => boardOdds(options), 3);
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
  const slowest = () =>
    Math.min(...ruleSets.map((rules, index) => steadySpeed({ rules, per: index % 3 ? "roll" : "turn" })));
  const piles = shufflePiles({ seed: "benchmark" });
  const rows = [row("Plain JavaScript loop, 2d6", rate(plain)), simulated("2d6, one thread", {}, 12)];
  const worst = slowest();
  rows.push(
    row("Slowest of 16 rule sets", rate(worst), worst / plain, "× plain loop", aim(10)),
    simulated("Real piles", { piles }, 7),
    simulated("Seeded", { seed: "benchmark" }),
    simulated("2d20", { dice: "2d20" }),
    simulated("2d1000", { dice: "2d1000" }),
    simulated("1,000 squares", { board: busyBoard(1000) }),
  );
  const [one, all] = [await speedOnWorkers(1), await speedOnWorkers(navigator.hardwareConcurrency)];
  return [
    ...rows,
    row(`All ${navigator.hardwareConcurrency} cores`, rate(all), all / one, "× one core", aim(1.5)),
    solved("Solve: classic", {}, 1e6, 1),
    solved("Solve: real piles", { piles }, 1e8, 1),
    solved("Solve: 40 squares", { board: busyBoard(40) }, 1e7),
    solved("Solve: 400 squares", { board: busyBoard(400) }, 1e7, 1),
    solved("Solve: 1,000 squares", { board: busyBoard(1000) }, 1e7),
  ];
}
