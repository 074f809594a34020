// The history in sittings: runs of rolls with no long pause between them.

import type { Value } from "longrun";
import type { Entry } from "../storage/records";
import { addTallies, type Tallies } from "./counts";
import { addFaces } from "./faces";

const HOUR_MILLISECONDS = 3_600_000;
const LONGEST_PAUSE_MILLISECONDS = 3 * HOUR_MILLISECONDS;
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

/** What is kept of some rolls that are not held in memory. */
export interface Stretch {
  start: number;
  end: number;
  faces: Tallies;
}

export interface Heading {
  sitting: Sitting;
  lead?: Stretch;
  /** Whether all of the sitting has been counted. Until then it claims nothing. */
  isKnown: boolean;
}

/** Sums rolls up by the hour, which is too short to hold the pause between two sittings. */
export function addByHour(hours: Map<number, Stretch>, entries: Entry[]): void {
  for (const entry of entries) {
    const hour = Math.floor(entry.time / HOUR_MILLISECONDS);
    const { start, end, faces } = hours.get(hour) ?? { start: entry.time, end: entry.time, faces: new Map() };
    hours.set(hour, { start: Math.min(start, entry.time), end: Math.max(end, entry.time), faces });
    addFaces(faces, [entry]);
  }
}

/** The part of a sitting that came before `time`, and that only `hours` knows of. */
export function leadUpTo(time: number, hours: Map<number, Stretch>): Stretch {
  const lead: Stretch = { start: time, end: time, faces: new Map() };
  const newestFirst = [...hours.values()].filter(({ start }) => start <= time).sort((a, b) => b.start - a.start);
  for (const { start, end, faces } of newestFirst) {
    if (lead.start - end > LONGEST_PAUSE_MILLISECONDS) break;
    lead.start = start;
    addTallies(lead.faces, faces);
  }
  return lead;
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
export function tellingThrows(sitting: Sitting, lead?: Stretch): Throws | undefined {
  const faces = addFaces(new Map(), sitting);
  if (lead) addTallies(faces, lead.faces);
  const plain = [...faces].filter(([die]) => /^d\d+$/.test(die) && die !== "d1");
  const mostFirst = plain.map(([die, counts]) => throwsOf(die, counts)).sort((a, b) => b.count - a.count);
  return mostFirst.find(({ faces, count }) => faces === 20 && count >= FEWEST_D20S) ?? mostFirst.at(0);
}
