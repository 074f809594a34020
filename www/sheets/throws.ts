// Reads the throws of physical dice, as people type them and as spreadsheets save them.

import type { Counts, Value } from "longrun";
import { type Counted, count } from "./count";
import { describe, type Marking, nameTest } from "./describe";
import { english } from "./english";
import type { Fault, Layout, Test } from "./layout";
import { likelyLayouts } from "./layouts";
import { readSheet } from "./sheet";
import { MOST_READINGS } from "./table";

/** A layout that the user may choose, and how many throws it finds. */
export type Offer = Marking & { throws: number };

/** One way to understand the text. */
export interface Reading {
  /** In English. */
  description: string;
  counts: Counts;
  /** Shared by the readings that are different dice of one layout. */
  offer: Offer;
}

export class UnreadableSheet extends Error {
  readonly layout: Layout;

  constructor(layout: Layout, { kind, line, cell }: Fault) {
    super(english.faults[kind](line, cell));
    this.layout = layout;
  }
}

const isOneTest = ({ split }: Layout) => split === "pooled" || split === "added";

function readingsOf({ marking, tests, omissions }: Counted, most: number): Reading[] {
  const { layout } = marking;
  const throws = tests.flatMap(({ counts }) => counts).reduce((total, [, times]) => total + times, 0);
  const offer = { ...marking, throws };
  const unread = [...omissions.values()].filter(({ reason }) => reason === "unknown" || reason === "unreadable");
  const whole = describe(marking, english) + (unread.length > 0 ? ` ${english.unread(unread.length)}` : "");
  const descriptionOf = (test: Test) => (isOneTest(layout) ? whole : `${nameTest(layout, test, english)}: ${whole}`);
  return tests.slice(0, most).map((test) => ({ description: descriptionOf(test), counts: test.counts, offer }));
}

/**
 * The likely readings of `text`, at most eight, for dice that can give `outcomes`. More than one means that the user
 * must choose. A value that the dice cannot give stays in the counts, for the test to refuse. Throws an error that
 * names the line if the likeliest reading cannot be read.
 */
export function readThrows(text: string, outcomes: Iterable<Value>): Reading[] {
  const sheet = readSheet(text, outcomes);
  const layouts = likelyLayouts(sheet);
  const ordered = [...layouts.filter(isOneTest), ...layouts.filter((layout) => !isOneTest(layout))];
  const counted = ordered.map((layout) => count(sheet, layout));
  const likeliest = counted[ordered.indexOf(layouts[0])];
  if (likeliest?.fault) throw new UnreadableSheet(layouts[0], likeliest.fault);
  const sound = counted.filter(({ fault, tests }) => !fault && tests.length > 0);
  const readings: Reading[] = [];
  for (const [place, each] of sound.entries()) {
    // A sheet of many dice leaves room for one reading of each later layout.
    const later = sound.length - place - 1;
    readings.push(...readingsOf(each, MOST_READINGS - readings.length - later));
  }
  return readings;
}
