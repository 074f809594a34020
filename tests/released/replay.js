// Makes one recorded call, and gives what came of it as JSON.

import { readFileSync } from "node:fs";

const boards = JSON.parse(readFileSync(new URL("boards.json", import.meta.url), "utf8"));
const withBoards = (_, value) => (typeof value === "string" && value.startsWith("@") ? boards[value.slice(1)] : value);
const withoutBigInts = (_, value) => (typeof value === "bigint" ? String(value) : value);

export function perform(longrun, { call, args: recorded }) {
  const args = JSON.parse(JSON.stringify(recorded), withBoards);
  if (call !== "Simulation") return longrun[call](...args);
  const [options, ...actions] = args;
  const run = new longrun.Simulation(options);
  return actions.map((action) => (action === "step" ? run.step() : run.run(action)));
}

export function replay(longrun, recorded) {
  try {
    const result = perform(longrun, recorded);
    return { gives: JSON.parse(JSON.stringify(result, withoutBigInts)) };
  } catch (error) {
    if (!error.code) throw error;
    const { code, span, suggestions, square } = error;
    return { throws: { code, span, suggestions, square } };
  }
}
