// The programs that Longrun is measured against, installed under target/ on first use.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";

export const PEERS = resolve("target/peers");
const PYTHON = `${PEERS}/python/bin/python`;

export function installPeers() {
  const run = (program, ...args) => execFileSync(program, args, { stdio: ["ignore", 2, 2] });
  mkdirSync(PEERS, { recursive: true });
  if (!existsSync(`${PEERS}/node_modules`)) run("npm", "install", "--prefix", PEERS, "@dice-roller/rpg-dice-roller");
  if (!existsSync(PYTHON)) run("python3", "-m", "venv", `${PEERS}/python`);
  run(PYTHON, "-m", "pip", "install", "--quiet", "icepool", "anydyce==0.5.0rc4", "dyce==0.7.0rc10");
}

/** The time in milliseconds that a script prints for its peer, which must have found the same `mean`. */
export function pythonTime(args, mean, input) {
  // In a process of its own, since the peers remember their results.
  const [time, itsMean] = execFileSync(PYTHON, args, { input, encoding: "utf8" }).split(" ").map(Number);
  if (!(Math.abs(itsMean - mean) < 1e-6))
    throw new Error(`The peer found ${itsMean}, not ${mean}, for ${input ?? args}.`);
  return time;
}
