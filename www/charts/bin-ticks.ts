// The ticks beneath a chart of bins.

import { scaleLinear } from "d3-scale";
import type { Bin } from "#page";
import { words } from "../words";
import { outcome } from "../words/format";
import type { Axis } from "./axes";

type Ticks = Axis["ticks"];
/** Where the middle of a bin is drawn. */
type Placing = (index: number) => number;

const LONGEST_TICK = 14;
const LETTER_PIXELS = 7;
const FEWEST_ON_A_LINE = 40;
/** Round numbers may lie this much closer together than was asked. */
const MOST_CROWDING = 1.6;

const roomFor = (texts: string[]) => Math.max(...texts.map((text) => text.length)) * LETTER_PIXELS + 10;

/** A bin of several results is named by both its ends. */
const nameOf = (bin: Bin): string =>
  bin.from === bin.to ? outcome(bin.from).slice(0, LONGEST_TICK) : words.common.range(bin);

/** Every `step`-th bin is named, on round numbers where the bins allow. */
function namedBins(bins: Bin[], x: Placing): Ticks {
  const names = bins.map(nameOf);
  const room = roomFor(names);
  const step = [1, 2, 5, 10, 20, 25, 50, 100].find((step) => x(step) - x(0) >= room) ?? 200;
  const first = bins.findIndex(({ from }) => typeof from === "number" && from % step === 0);
  return names.flatMap((name, index): Ticks => ((index - Math.max(first, 0)) % step === 0 ? [[x(index), name]] : []));
}

/** Many evenly spaced bins make a number line, whose round numbers read better than the bins' own ends. */
function numberLine(bins: Bin[], x: Placing): Ticks | undefined {
  if (bins.length < FEWEST_ON_A_LINE || bins.some(({ from }) => typeof from !== "number")) return undefined;
  const middles = bins.map(({ from, to }) => (Number(from) + Number(to)) / 2);
  const last = bins.length - 1;
  const gap = middles[1] - middles[0];
  const evenly = (index: number) => middles[0] + index * gap;
  // The last bin may be cut short, by less than its width.
  const leeway = (index: number) => (index === last ? gap : gap / 100);
  if (middles.some((middle, index) => Math.abs(middle - evenly(index)) >= leeway(index))) return undefined;
  const line = scaleLinear([evenly(0), evenly(last)], [x(0), x(last)]);
  const room = MOST_CROWDING * roomFor(line.ticks().map(outcome));
  return line.ticks((x(last) - x(0)) / room).map((value) => [line(value), outcome(value)]);
}

/** A tick that the edge of the chart would cut is left out. */
export function binTicks(bins: Bin[], x: Placing, width: number): Ticks {
  const ticks = numberLine(bins, x) ?? namedBins(bins, x);
  return ticks.filter(([middle, text]) => (text.length * LETTER_PIXELS) / 2 <= Math.min(middle, width - middle));
}
