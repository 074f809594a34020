// What the squares' colours and figures show.

import { signal } from "@preact/signals";
import { lab } from "d3-color";
import { interpolateLab, piecewise } from "d3-interpolate";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(darkScheme.matches);
darkScheme.addEventListener("change", () => {
  isDark.value = darkScheme.matches;
});

// Lightness changes steadily along each scale, so that it reads without colour vision too.
const SEQUENTIAL = {
  light: piecewise(interpolateLab, ["#fbecd2", "#f9c98a", "#ee8450", "#bb3a3a", "#5e1744"]),
  dark: piecewise(interpolateLab, ["#251f2b", "#5a2547", "#a8383f", "#e8794f", "#ffdca3"]),
};
const DIVERGING = {
  light: piecewise(interpolateLab, ["#1f5fa8", "#8fbbdf", "#f4f1ea", "#f0a878", "#b4321f"]),
  dark: piecewise(interpolateLab, ["#8fc8ff", "#3a6ea5", "#29272d", "#b0552f", "#ffb184"]),
};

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

/** The colour at a place from 0 to 1 along the scale. In both schemes, more stands out more from the page. */
export function shade({ isDiverging }: Heat, place: number): string {
  const scales = isDiverging ? DIVERGING : SEQUENTIAL;
  return scales[isDark.value ? "dark" : "light"](Math.max(0, Math.min(1, place)));
}

export function colours(heat: Heat, value: number): { background: string; color: string } {
  const background = shade(heat, (value - heat.domain[0]) / (heat.domain[1] - heat.domain[0]));
  return { background, color: lab(background).l > 49.5 ? "#000" : "#fff" };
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
