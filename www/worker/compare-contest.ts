// The two forms in which contests write a duel. The core reads `counts`: M and N, then each die's number of faces.
// In `ranges`, each of two lines gives the lowest and highest face of one die, and then of another.

import { parseDuel } from "longrun";
import type { Sides } from "#page";

export type Form = "either" | "counts" | "ranges";

/** Why a problem has no sides. Lines count from 1. */
export type Mistake =
  | { kind: "fitsBoth" | "twoLines" }
  | { kind: "fourNumbers" | "lowestFirst" | "twoNumbers"; line: number }
  | { kind: "diceOnLine"; line: number; isAlice: boolean; wanted: number; found: number };

type Read = { sides: Sides } | { mistake: Mistake };

interface Line {
  line: number;
  items: string[];
}

const FACE = /^[-+]?\d{1,9}$/;

function linesOf(text: string): Line[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line: index + 1, items: line.match(/\S+/g) ?? [] }));
  return lines.filter(({ items }) => items.length > 0);
}

function mistakeInRange({ line, items }: Line): Mistake | undefined {
  if (items.length !== 4 || !items.every((item) => FACE.test(item))) return { kind: "fourNumbers", line };
  const [low, high, otherLow, otherHigh] = items.map(Number);
  return low > high || otherLow > otherHigh ? { kind: "lowestFirst", line } : undefined;
}

/** As plain dice and a constant, which symmetry decides at any size. */
function sideOf({ items }: Line): string {
  const [low, high, otherLow, otherHigh] = items.map(Number);
  const dice = `d${high - low + 1}+d${otherHigh - otherLow + 1}`;
  const shift = low - 1 + (otherLow - 1);
  return shift === 0 ? dice : `${dice}${shift > 0 ? "+" : ""}${shift}`;
}

function asRanges(lines: Line[]): Read {
  const mistake = lines.length === 2 ? lines.map(mistakeInRange).find(Boolean) : { kind: "twoLines" as const };
  return mistake ? { mistake } : { sides: [sideOf(lines[0]), sideOf(lines[1])] };
}

/** The core reads a stream of numbers, so it would take a die from one side's line for the other side. */
function mistakeInLayout([counts, ...dice]: Line[]): Mistake | undefined {
  if (counts.items.length !== 2) return { kind: "twoNumbers", line: counts.line };
  if (!counts.items.every((item) => /^\+?0*[1-9]\d{0,6}$/.test(item))) return undefined;
  const sides = dice.map(({ line, items }, side) => {
    return { line, isAlice: side === 0, wanted: Number(counts.items[side]), found: items.length };
  });
  const wrong = sides.find(({ wanted, found }) => wanted !== found);
  return wrong && { kind: "diceOnLine", ...wrong };
}

function asCounts(text: string, lines: Line[]): Read {
  const mistake = lines.length === 3 ? mistakeInLayout(lines) : undefined;
  return mistake ? { mistake } : { sides: parseDuel(text) };
}

function fitsCounts(text: string): boolean {
  try {
    parseDuel(text);
    return true;
  } catch {
    return false;
  }
}

/** Throws the core's error where that names the fault. */
export function readContest(text: string, form: Form): Read {
  const lines = linesOf(text);
  if (form === "ranges") return asRanges(lines);
  const hasShapeOfRanges = lines.length === 2 && lines.every(({ items }) => items.length === 4);
  if (form === "counts" || !hasShapeOfRanges) return asCounts(text, lines);
  const ranges = asRanges(lines);
  if (!fitsCounts(text)) return ranges;
  return "sides" in ranges ? { mistake: { kind: "fitsBoth" } } : asCounts(text, lines);
}
