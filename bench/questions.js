// Real questions of every kind, beside icepool.

import { readFileSync } from "node:fs";
import init, { distribution } from "longrun";
import { measure } from "./limits.js";
import { icepoolTime, installPeers } from "./peers.js";
import { ms, row, timed } from "./timing.js";

const SCRIPT = "bench/questions.py";
/** Below this, icepool is quick enough for anyone. */
const NOTICEABLE_MILLISECONDS = 5;

const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function meanOf({ mean, parts, probabilities }) {
  return mean ?? parts.reduce((sum, [first], place) => sum + first * probabilities[place], 0);
}

function compare({ about, input }) {
  const peer = icepoolTime([SCRIPT, about], meanOf(distribution(input)));
  const [floats, exact] = [false, true].map((exact) => timed(() => distribution(input, { exact }), 9));
  return {
    about,
    peer,
    floats,
    exact,
    megabytes: measure(`distribution, ${JSON.stringify(input)}, { exact: true }`).megabytes,
  };
}

export async function questionRows() {
  installPeers();
  await init();
  const script = readFileSync(SCRIPT, "utf8");
  const { questions } = JSON.parse(readFileSync("tests/data/questions.json", "utf8"));
  const results = questions.filter(({ about }) => script.includes(`"${about}":`)).map(compare);
  const rows = results.map(({ about, peer, floats, exact }) => {
    const times = `${floats.toFixed(2)} ms, exact ${exact.toFixed(2)} ms (icepool ${ms(peer)})`;
    return row(about, times, peer / floats, "× icepool", peer > NOTICEABLE_MILLISECONDS ? 1 : undefined);
  });
  const summaries = ["floats", "exact"].flatMap((kind) => {
    const ratios = results.map((result) => result.peer / result[kind]);
    return [
      row(`Geometric mean, ${kind}`, "", geometricMean(ratios), "× icepool", 20),
      row(`Worst, ${kind}`, "", Math.min(...ratios), "× icepool"),
    ];
  });
  const megabytes = Math.max(...results.map((result) => result.megabytes));
  return [
    ...rows,
    ...summaries,
    row("Most memory", `${megabytes.toFixed(0)} MB`, 200 / megabytes, "× within 200 MB", 1),
  ];
}
