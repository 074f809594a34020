// Peak memory, and how soon too much work is refused. Each case runs cold, in a process of its own.

import { execFileSync } from "node:child_process";
import { busyBoard } from "./boards.js";
import { ms, row } from "./timing.js";

const HOPELESS = [
  "d1000000000",
  "d10000*d10000",
  "d1400/d1400",
  "1000d1000kh500",
  "200d100ro1kh100",
  "matches(1000d1000)",
  "straight(40d100)",
  "d1000!>1",
  "50d20!kh25!",
  "1000d1000+1000d1000+d6",
  "20000d20ro1",
  "(d1000)d(d1000)",
  "let a=d200 in let b=d200 in let c=d200 in a*b+b*c+c*a",
  "beats(100d100, 100d100)",
  "let p=30d30 in {v for v in p if v < highest(p)}",
  "30d{'a','b','c','d','e','f','g','h','i','j'}",
  "let (r, c) = (0, 0) while r != 1 do (d20, c + (if r = 3 then 900 else 1)) in c",
  "let n = 0 while n >= 0 do n + d6 in n",
];

/** Calls that must be refused, as `measure` takes them. */
const REFUSED = {
  "1,000 squares that share a 200 kB name": `checkBoard, { format: 1, squares: Array(1000).fill({ name: "x".repeat(2e5) }) }`,
  "a text of 500 MB": `roll, "1".repeat(5e8)`,
  "a text of 30 million letters": `roll, "è".repeat(3e7)`,
  "a contest of 500 MB": `parseDuel, "1".repeat(5e8)`,
  "a seed of 500 MB": `roll, "d6", { seed: "1".repeat(5e8) }`,
  "4 billion draws": `roll, "d6", { draws: Array(4e9) }`,
  "a million missing draws": `roll, "d6", { draws: Array(1.4e6) }`,
  "101 modifiers": `roll, "d6" + "min1".repeat(101)`,
  "too many outcomes in bulk": `rollMany, "d1000000000", { times: 1e7 }`,
  "5,000 rolls with piles": `boardOdds, { afterRolls: 5000, piles: shufflePiles({ seed: "a" }) }`,
  "a race with no drift": `raceOdds, { board: { format: 1, dice: "d{1,-1}", race: { overshoot: "win" }, squares: Array(1000).fill({}) } }`,
};

/** `call` is source: a function of the package, and then its arguments, which are built before the clock starts. */
export function measure(call) {
  const script = `import init, { boardOdds, checkBoard, distribution, parseDuel, raceOdds, roll, rollMany, shufflePiles }
      from "longrun";
    await init();
    const [call, ...args] = [${call}];
    const [idle, start] = [process.memoryUsage.rss(), performance.now()];
    let code;
    try { call(...args); } catch (error) { code = error.code ?? error.message; }
    const time = performance.now() - start;
    const megabytes = (process.resourceUsage().maxRSS * 1024 - idle) / 1e6;
    if (roll("d1").value !== 1) throw new Error("The module is broken.");
    console.log(JSON.stringify({ code, time, megabytes }));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: script }));
}

const source = (name, ...args) => [name, ...args.map((argument) => JSON.stringify(argument))].join(", ");

function memoryRow(name, { megabytes }, limit) {
  return row(`Memory: ${name}`, `${megabytes.toFixed(0)} MB`, limit / megabytes, `× within ${limit} MB`, 1);
}

function answered(call) {
  const result = measure(call);
  if (result.code) throw new Error(`${call.slice(0, 80)}: ${result.code}`);
  return result;
}

function refusalRows() {
  const hopeless = HOPELESS.flatMap((text) =>
    [false, true].map((exact) => ({ name: text, ...measure(source("distribution", text, { exact })) })),
  ).filter(({ code }) => code);
  const refused = Object.entries(REFUSED).map(([name, call]) => ({ name, ...measure(call) }));
  const refusals = [...hopeless, ...refused];
  if (process.env.VERBOSE) console.table(refusals);
  const wrong = refusals.find(({ code }) => !["budget", "limit", "argument", "no-value"].includes(code));
  if (wrong) throw new Error(`${wrong.name}: ${wrong.code ?? "accepted"}`);
  const worst = (key) => refusals.reduce((a, b) => (a[key] > b[key] ? a : b));
  const { name, time } = worst("time");
  return [
    memoryRow(`the worst of ${refusals.length} refusals`, worst("megabytes"), 512),
    row(`Time: the worst of ${refusals.length} refusals`, `${ms(time)} (${name})`, 1000 / time, "× within a second", 1),
  ];
}

function hugeRollRows() {
  const huge = answered(source("roll", "1000000d6"));
  return [memoryRow("rolling 1000000d6", huge, 250), row("Time: rolling 1000000d6", ms(huge.time))];
}

export function limitRows() {
  const board = busyBoard(1000);
  return [
    memoryRow("1000d1000", answered(source("distribution", "1000d1000")), 200),
    memoryRow("solving 1,000 squares", answered(source("boardOdds", { board })), 200),
    memoryRow("the same, with 2d1000", answered(source("boardOdds", { board, dice: "2d1000" })), 200),
    ...hugeRollRows(),
    ...refusalRows(),
  ];
}
