// What the commands have in common: their shape, and how they take their input.

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decodeExactly } from "../decode.js";

export type Options = Partial<Record<string, string>>;

export interface Command {
  /** Its own options, each of which takes a value. */
  options: string[];
  /** The source that its argument stands for. */
  read(argument: string): Promise<string>;
  /** Whether the span of an error lies in that source. */
  hasSpans: boolean;
  run(source: string, options: Options): { result: unknown; text(): string; notes: string[] };
}

/** The text of a file, or of standard input for `-`. */
export async function fileText(path: string): Promise<string> {
  const text = decodeExactly(await (path === "-" ? buffer(process.stdin) : readFile(path)));
  if (text === undefined) throw new Error(`${path === "-" ? "the input" : path} is not UTF-8 or marked UTF-16 text.`);
  return text;
}

export const typedText = async (argument: string): Promise<string> => (argument === "-" ? fileText("-") : argument);

export function wholeOption(options: Options, name: string): number | undefined {
  const typed = options[name];
  if (typed === undefined) return undefined;
  if (!/^\d+$/.test(typed)) throw new Error(`--${name} takes a whole number, not "${typed}".`);
  return Number(typed);
}
