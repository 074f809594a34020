#!/usr/bin/env node
// The `longrun` command.

import { parseArgs } from "node:util";
import { anydice } from "./cli/anydice.js";
import { board } from "./cli/board.js";
import type { Command } from "./cli/command.js";
import { odds } from "./cli/odds.js";
import { fail, print, printText, warn } from "./cli/output.js";
import { roll } from "./cli/roll.js";
import { DEFAULT_PORT, serve } from "./cli/serve.js";
import { init } from "./load.js";

const COMMANDS = new Map(Object.entries({ roll, odds, anydice, board }));
const HELP = `Usage:
  longrun [--port N]                           serve the page on this computer only
  longrun roll TEXT [--seed S] [--max-dice N]  roll, and show every die
  longrun odds TEXT [--effort N]               the exact odds
  longrun anydice FILE [--effort N]            run an AnyDice program
  longrun board PRESET|FILE                    rank the squares

  -             as TEXT or FILE, reads standard input
  --            goes before a TEXT that starts with a minus
  --json        print the library's result as JSON
  --effort N    multiply the work budget
  -p, --port N  the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  -h, --help    show this text`;

const help = { type: "boolean", short: "h" } as const;

async function runCommand(command: Command, args: string[]): Promise<void> {
  const own = Object.fromEntries(command.options.map((name) => [name, { type: "string" } as const]));
  const options = { ...own, help, json: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { help: wantsHelp, json, ...chosen } = values;
  if (wantsHelp) return print(HELP);
  if (positionals.length === 0) throw new Error(`this command needs its argument.\n\n${HELP}`);
  await init();
  const source = await command.read(positionals.join(" "));
  try {
    const report = command.run(source, chosen);
    if (json) print(JSON.stringify(report.result));
    else printText(report.text());
    for (const note of new Set(report.notes)) warn(note);
  } catch (error) {
    fail(error, command.hasSpans ? source : undefined);
  }
}

async function main(args: string[]): Promise<void> {
  const command = COMMANDS.get(args[0]);
  if (command) return runCommand(command, args.slice(1));
  if (args.length > 0 && !args[0].startsWith("-")) throw new Error(`"${args[0]}" is not a command.\n\n${HELP}`);
  const { values } = parseArgs({ args, options: { help, port: { type: "string", short: "p" } } });
  return values.help ? print(HELP) : serve(values.port);
}

await main(process.argv.slice(2)).catch(fail);
