// Real questions of every kind, beside icepool.

import { readFileSync } from "node:fs";
import init, { distribution } from "longrun";
import { measure } from "./limits.js";
import { installPeers, pythonTime } from "./peers.js";
import { geometricMean, median, ms, row, timed } from "./timing.js";

const SCRIPT = "bench/questions.py";
/** Below this, icepool is quick enough for anyone. */
const NOTICEABLE_MILLISECONDS = 5;
/** A ratio this many times the median, or this small a share of it, is an outlier. */
const OUTLIER = 10;

/** Beside those of the tests' data: the same kinds, at sizes that icepool can finish. */
const OWN_QUESTIONS = Object.entries({
  "Dice above the other side's highest, ten a side":
    "let a = 10d10 in let b = 10d10 in count(a, >(highest(b))) - count(b, >(highest(a)))",
  "Ranks and suits of four cards":
    "let h = draw(4, d52) in (matches({v % 13 for v in h}), matches({v % 4 for v in h}))",
  "A chase round 8 seats":
    "def m = d{-1, 4x 0, 1} in let (gap, n) = (4, 0) while gap != 0 do ((gap + m - m) % 8, n+1) in n",
  "Laps of 12 squares":
    "let (pos, laps) = (0, 0) while pos != 11 do (let p = pos + d6 in (p % 12, laps + p // 12)) in laps",
  "The larger set in two hands":
    "let deck = faces(d{4x 1..13}) in let a = draw(5, deck) in matches(a) > matches(draw(5, without(deck, a)))",
}).map(([about, input]) => ({ about, input }));

function meanOf({ mean, parts, probabilities }) {
  return mean ?? parts.reduce((sum, [first], place) => sum + first * probabilities[place], 0);
}

function compare({ about, input }) {
  const peer = pythonTime([SCRIPT, about], meanOf(distribution(input)));
  const [floats, exact] = [false, true].map((exact) => timed(() => distribution(input, { exact }), 9));
  const memory = (exact) => measure(`distribution, ${JSON.stringify(input)}, { exact: ${exact} }`).megabytes;
  return { about, peer, floats, exact, megabytes: Math.max(memory(false), memory(true)) };
}

export async function questionRows() {
  installPeers();
  await init();
  const script = readFileSync(SCRIPT, "utf8");
  const read = (name) => JSON.parse(readFileSync(`tests/data/${name}.json`, "utf8")).questions;
  const questions = [...read("questions"), ...read("hard-questions"), ...OWN_QUESTIONS];
  const results = questions.filter(({ about }) => script.includes(`"${about}":`)).map(compare);
  const rows = results.map(({ about, peer, floats, exact }) => {
    const times = `${floats.toFixed(2)} ms, exact ${exact.toFixed(2)} ms (icepool ${ms(peer)})`;
    return row(about, times, peer / floats, "× icepool", peer > NOTICEABLE_MILLISECONDS ? 1 : undefined);
  });
  const summaries = ["floats", "exact"].flatMap((kind) => {
    const ratios = results.map((result) => result.peer / result[kind]);
    const middle = median(ratios);
    const usual = ratios.filter((ratio) => ratio < middle * OUTLIER && ratio > middle / OUTLIER);
    return [
      row(`Geometric mean, ${kind}`, "", geometricMean(ratios), "× icepool", kind === "floats" ? 100 : 20),
      row(`Without outliers, ${kind}`, `${ratios.length - usual.length} left out`, geometricMean(usual), "× icepool"),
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
