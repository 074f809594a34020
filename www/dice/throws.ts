// Reads the throws of physical dice, as people type them and as spreadsheets save them.

import type { Counts, Value } from "longrun";
import { words } from "../words";
import { count, type Layout } from "./sheets/count";
import { describeLayout, nameTest } from "./sheets/describe";
import { likelyLayouts, MOST_READINGS } from "./sheets/layouts";
import { readSheet } from "./sheets/sheet";

/** One way to understand the text. */
export interface Reading {
  description: string;
  counts: Counts;
}

const isOneTest = ({ split }: Layout) => split === "pooled" || split === "added";

/**
 * The likely readings of `text`, at most eight, for dice that can give `outcomes`. More than one means that the user
 * must choose. A value that the dice cannot give stays in the counts, for the test to refuse. Throws an error that
 * names the line if the likeliest reading is a tally that cannot be read.
 */
export function readThrows(text: string, outcomes: Iterable<Value>): Reading[] {
  const sheet = readSheet(text, outcomes);
  const layouts = likelyLayouts(sheet);
  // Those of one test come first, so that a sheet of many columns cannot crowd them out.
  const ordered = [...layouts.filter(isOneTest), ...layouts.filter((layout) => !isOneTest(layout))];
  const counted = ordered.map((layout) => ({ layout, ...count(sheet, layout) }));
  const fault = counted.find(({ layout }) => layout === layouts[0])?.fault;
  if (fault) throw new Error(words.sheets.faults[fault.kind](fault.line, fault.cell));
  const sound = counted.filter((each) => !each.fault);
  const readings = sound.flatMap(({ layout, tests, omissions }) => {
    const marking = describeLayout(layout, sheet.rows[layout.headingRow]?.cells ?? []);
    const unread = [...omissions.values()].filter(({ reason }) => reason === "unknown" || reason === "unreadable");
    const whole = unread.length > 0 ? `${marking} ${words.sheets.reading.unread(unread.length)}` : marking;
    return tests.slice(0, MOST_READINGS).map((test) => ({
      description: isOneTest(layout) ? whole : words.sheets.reading.one(nameTest(layout, test), whole),
      counts: test.counts,
    }));
  });
  return readings.slice(0, MOST_READINGS);
}
