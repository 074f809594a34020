// AnyDice programs of every kind, beside anydyce.

import init, { runAnyDice } from "longrun";
import { PROGRAMS } from "./anydice-programs.js";
import { measure } from "./limits.js";
import { installPeers, pythonTime } from "./peers.js";
import { geometricMean, ms, row, timed } from "./timing.js";

/** Below this, anydyce is quick enough for anyone. */
const NOTICEABLE_MILLISECONDS = 50;

const compare = ([about, program]) => ({
  about,
  peer: pythonTime(["bench/anydice.py"], runAnyDice(program).outputs.at(-1).mean, program),
  time: timed(() => runAnyDice(program), 9),
  megabytes: measure(`(await import("longrun")).runAnyDice, ${JSON.stringify(program)}`).megabytes,
});

export async function anyDiceRows() {
  installPeers();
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
