// What the squares' colours and figures show.

import { heat as colourAt } from "../../charts/palette";
import { decimal } from "../../words/format";

export interface Heat {
  title: string;
  /** More about it, for a downloaded image. */
  note?: string;
  /** A square without a value is left uncoloured. */
  values: (number | undefined)[];
  domain: [number, number];
  isDiverging?: boolean;
  format(value: number, isBrief?: boolean): string;
}

export function paintOf({ domain: [low, high], isDiverging }: Heat, value: number) {
  return colourAt((value - low) / (high - low), isDiverging);
}

/** Colours at even steps along the scale, for its legend. */
export const stopsOf = ({ isDiverging }: Heat, count: number): string[] =>
  Array.from({ length: count }, (_, step) => colourAt(step / (count - 1), isDiverging).fill);

/** What the two ends of the scale stand for. */
export function endsOf({ domain: [low, high], format }: Heat): [string, string] {
  return [`${low === 0 ? "" : "≤ "}${format(low)}`, `≥ ${format(high)}`];
}

/** Something is never rounded to nothing. */
export function amountText(amount: number, digits: number): string {
  const isLost = amount > 0 && decimal(amount, digits) === decimal(0, digits);
  return isLost ? `<${decimal(10 ** -digits, digits)}` : decimal(amount, digits);
}

/** A percentage for a small square: without its sign, and never rounded to all or nothing. */
export function briefShare(share: number): string {
  if (share < 0.1) return amountText(100 * share, 1);
  return share > 0.99 && share < 1 ? ">99" : decimal(100 * share, 0);
}

/** The range of the ordinary values, with room at the top, so that one Jail does not flatten the rest. */
export function ordinaryRange(values: number[]): [number, number] {
  const sorted = values.filter((value) => value > 0).sort((a, b) => a - b);
  const [lower = 0, upper = 0] = [0.25, 0.75].map((share) => sorted[Math.floor(share * sorted.length)]);
  const reach = 1.5 * (upper - lower);
  const ordinary = sorted.filter((value) => value >= lower - reach && value <= upper + reach);
  const [low = 0, high = 1] = [ordinary[0], ordinary.at(-1)];
  const spread = Math.max(high - low, high / 5);
  return [Math.max(0, low - spread / 6), high + spread / 3];
}

/** A plain race's squares are all but alike, so the scale is as long as its top, lest rounding look like a difference. */
export function visitsRange(visits: number[]): [number, number] {
  const [low, high] = ordinaryRange(visits);
  return [low / 2, high + low / 2];
}

/** Places enough for three figures of a typical share. */
export const shareDigits = (squares: number): number => (squares > 200 ? 3 : 2);
