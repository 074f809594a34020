// What the squares' colours and figures show.

import { heatColour, withInk } from "../../charts/palette";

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

export const shade = ({ isDiverging }: Heat, place: number): string => heatColour(place, isDiverging);

export function colours(heat: Heat, value: number): { background: string; color: string } {
  return withInk(shade(heat, (value - heat.domain[0]) / (heat.domain[1] - heat.domain[0])));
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

/** Places enough for three figures of a typical share. */
export const shareDigits = (squares: number): number => (squares > 200 ? 3 : 2);
