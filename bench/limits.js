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
  "let a=d200 in let b=d200 in let c=d200 in a*b+c",
  "let p=30d30 in highest(p,d5)",
  `{${Array.from({ length: 24 }, (_, index) => `d${index + 2}`)}}kh12`,
];

function measure(name, args) {
  const script = `import init, * as longrun from "longrun";
    import { readFileSync } from "node:fs";
    await init();
    const [args, idle, start] = [JSON.parse(readFileSync(0, "utf8")), process.memoryUsage.rss(), performance.now()];
    let code;
    try { longrun.${name}(...args); } catch (error) { code = error.code ?? error.message; }
    const megabytes = (process.resourceUsage().maxRSS * 1024 - idle) / 1e6;
    console.log(JSON.stringify({ code, time: performance.now() - start, megabytes }));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { input: JSON.stringify(args) }),
  );
}

export function limitRows() {
  const memory = (name, { megabytes, code }, limit) => {
    if (code && code !== "budget") throw new Error(`${name}: ${code}`);
    return row(name, `${megabytes.toFixed(0)} MB`, limit / megabytes, `× within ${limit} MB`, 1);
  };
  const refusals = HOPELESS.flatMap((text) =>
    [false, true].map((exact) => ({ text, exact, ...measure("distribution", [text, { exact }]) })),
  ).filter(({ code }) => code);
  if (process.env.VERBOSE) console.table(refusals);
  const worst = (key) => refusals.reduce((a, b) => (a[key] > b[key] ? a : b));
  return [
    memory("Memory: 1000d1000", measure("distribution", ["1000d1000"]), 200),
    memory("Memory: solving 1,000 squares", measure("boardOdds", [{ board: busyBoard(1000) }]), 200),
    memory("Memory: the same, with 2d1000", measure("boardOdds", [{ board: busyBoard(1000), dice: "2d1000" }]), 200),
    memory(`Memory: the worst of ${refusals.length} refusals`, worst("megabytes"), 512),
    row(
      `Time: the worst of ${refusals.length} refusals`,
      ms(worst("time").time),
      1000 / worst("time").time,
      "× within a second",
      1,
    ),
  ];
}
