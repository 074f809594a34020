// The colours of heat, on the board and in grids.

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

/** The colour at a place from 0 to 1 along a scale. In both schemes, more stands out more from the page. */
export function heatColour(place: number, isDiverging = false): string {
  const scales = isDiverging ? DIVERGING : SEQUENTIAL;
  return scales[isDark.value ? "dark" : "light"](Math.max(0, Math.min(1, place)));
}

/** A background, with the colour of text that can be read on it. */
export function withInk(background: string): { background: string; color: string } {
  return { background, color: lab(background).l > 49.5 ? "#000" : "#fff" };
}

/** The colours of a cell and of its text, which follow the scheme of wherever they are drawn. */
export function heat(place: number, isDiverging = false): { fill: string; ink: string } {
  const within = Math.max(0, Math.min(1, place));
  const scales = isDiverging ? DIVERGING : SEQUENTIAL;
  const [light, dark] = [scales.light, scales.dark].map((scale) => withInk(scale(within)));
  return {
    fill: `light-dark(${light.background}, ${dark.background})`,
    ink: `light-dark(${light.color}, ${dark.color})`,
  };
}
