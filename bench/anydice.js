// AnyDice programs of every kind, beside anydyce.

import { execFileSync } from "node:child_process";
import init, { runAnyDice } from "longrun";
import { PROGRAMS } from "./anydice-programs.js";
import { measure } from "./limits.js";
import { installPeers, PEERS } from "./peers.js";
import { ms, row, timed } from "./timing.js";

const PYTHON = `${PEERS}/python/bin/python`;
const PACKAGES = ["anydyce==0.5.0rc4", "dyce==0.7.0rc10"];
/** Below this, anydyce is quick enough for anyone. */
const NOTICEABLE_MILLISECONDS = 50;

const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** anydyce must find the same mean for the last output. */
function anydyceTime(about, program) {
  const printed = execFileSync(PYTHON, ["bench/anydice.py"], { input: program, encoding: "utf8" });
  const [time, itsMean] = printed.split(" ").map(Number);
  const { mean } = runAnyDice(program).outputs.at(-1);
  if (!(Math.abs(itsMean - mean) < 1e-6)) throw new Error(`anydyce found ${itsMean}, not ${mean}, for "${about}".`);
  return time;
}

const compare = ([about, program]) => ({
  about,
  peer: anydyceTime(about, program),
  time: timed(() => runAnyDice(program), 9),
  megabytes: measure(`(await import("longrun")).runAnyDice, ${JSON.stringify(program)}`).megabytes,
});

export async function anyDiceRows() {
  installPeers();
  execFileSync(PYTHON, ["-m", "pip", "install", "--quiet", ...PACKAGES], { stdio: ["ignore", 2, 2] });
  await init();
  const results = Object.entries(PROGRAMS).map(compare);
  const rows = results.map(({ about, peer, time }) =>
    row(about, `${time.toFixed(2)} ms (anydyce ${ms(peer)})`, peer / time, "× anydyce"),
  );
  const ratios = results.filter(({ peer }) => peer > NOTICEABLE_MILLISECONDS).map(({ peer, time }) => peer / time);
  const counted = `the ${ratios.length} that take anydyce over ${NOTICEABLE_MILLISECONDS} ms`;
  const megabytes = Math.max(...results.map((result) => result.megabytes));
  return [
    ...rows,
    row("Geometric mean", counted, geometricMean(ratios), "× anydyce", 30),
    row("Worst", counted, Math.min(...ratios), "× anydyce"),
    row("Most memory", `${megabytes.toFixed(0)} MB`, 200 / megabytes, "× within 200 MB", 1),
  ];
}
