// The history in sittings: runs of rolls with no long pause between them.

import type { Value } from "longrun";
import type { Entry } from "../storage/records";
import { addFaces } from "./faces";

const LONGEST_PAUSE_MILLISECONDS = 3 * 60 * 60 * 1000;
/** A game with this many d20s turns on them, however many damage dice it throws. */
const FEWEST_D20S = 5;

/** Its entries, the newest first. */
export type Sitting = Entry[];

/** So many dice numbered from 1 to `faces`, and what they came to. */
export interface Throws {
  faces: number;
  count: number;
  total: number;
}

export function sittingsOf(newestFirst: Entry[]): Sitting[] {
  const sittings: Sitting[] = [];
  let later = Number.POSITIVE_INFINITY;
  for (const entry of newestFirst) {
    if (later - entry.time > LONGEST_PAUSE_MILLISECONDS) sittings.push([]);
    sittings[sittings.length - 1].push(entry);
    later = entry.time;
  }
  return sittings;
}

function throwsOf(die: string, counts: Map<Value, number>): Throws {
  const throws = { faces: Number(die.slice(1)), count: 0, total: 0 };
  for (const [face, times] of counts) {
    throws.count += times;
    throws.total += Number(face) * times;
  }
  return throws;
}

/** The dice by which a sitting's luck is judged: its d20s, or else the plain die thrown most. */
export function tellingThrows(sitting: Sitting): Throws | undefined {
  const plain = [...addFaces(new Map(), sitting)].filter(([die]) => /^d\d+$/.test(die) && die !== "d1");
  const mostFirst = plain.map(([die, counts]) => throwsOf(die, counts)).sort((a, b) => b.count - a.count);
  return mostFirst.find(({ faces, count }) => faces === 20 && count >= FEWEST_D20S) ?? mostFirst.at(0);
}
