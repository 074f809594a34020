// The two forms in which contests write a duel. The core reads `counts`: M and N, then each die's number of faces.
// In `ranges`, each of two lines gives the lowest and highest face of one die, and then of another.

import { parseDuel } from "longrun";
import type { Settings } from "../links/settings";
import { words } from "../words";
import type { DuelQuestion } from "../worker/compare-jobs";
import type { Failure } from "../worker/protocol";

export type Form = Settings<"compare">["contestForm"];

/** A question to ask, or why there is none. */
export interface Pasted {
  question?: DuelQuestion;
  failure?: Failure;
  fitsBoth?: boolean;
}

interface Line {
  number: number;
  items: string[];
}

const FACE = /^[-+]?\d{1,9}$/;

function linesOf(text: string): Line[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ number: index + 1, items: line.match(/\S+/g) ?? [] }));
  return lines.filter(({ items }) => items.length > 0);
}

function mistakeIn({ number, items }: Line): string | undefined {
  const say = words.compare.contest;
  if (items.length !== 4 || !items.every((item) => FACE.test(item))) return say.fourNumbers(number);
  const [low, high, otherLow, otherHigh] = items.map(Number);
  return low > high || otherLow > otherHigh ? say.lowestFirst(number) : undefined;
}

/** As plain dice and a constant, which symmetry decides at any size. */
function sideOf({ items }: Line): string {
  const [low, high, otherLow, otherHigh] = items.map(Number);
  const dice = `d${high - low + 1}+d${otherHigh - otherLow + 1}`;
  const shift = low - 1 + (otherLow - 1);
  return shift === 0 ? dice : `${dice}${shift > 0 ? "+" : ""}${shift}`;
}

function asRanges(lines: Line[]): Pasted {
  const message = lines.length === 2 ? lines.map(mistakeIn).find(Boolean) : words.compare.contest.twoLines;
  return message ? { failure: { message } } : { question: { sides: [sideOf(lines[0]), sideOf(lines[1])] } };
}

function fitsCounts(text: string): boolean {
  try {
    parseDuel(text);
    return true;
  } catch {
    return false;
  }
}

export function readContest(text: string, form: Form): Pasted {
  const lines = linesOf(text);
  const asCounts = { question: { contest: text } };
  if (form === "ranges") return asRanges(lines);
  const hasShapeOfRanges = lines.length === 2 && lines.every(({ items }) => items.length === 4);
  if (form === "counts" || !hasShapeOfRanges) return asCounts;
  const ranges = asRanges(lines);
  if (!fitsCounts(text)) return ranges;
  return ranges.question ? { fitsBoth: true } : asCounts;
}
