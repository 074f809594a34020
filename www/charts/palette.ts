// The colours of heat, on the board and in grids.

import { lab } from "d3-color";
import { interpolateLab, piecewise } from "d3-interpolate";

// Lightness changes steadily along each scale, so that it reads without colour vision too.
const SEQUENTIAL = {
  light: piecewise(interpolateLab, ["#fbecd2", "#f9c98a", "#ee8450", "#bb3a3a", "#5e1744"]),
  dark: piecewise(interpolateLab, ["#251f2b", "#5a2547", "#a8383f", "#e8794f", "#ffdca3"]),
};
const DIVERGING = {
  light: piecewise(interpolateLab, ["#1f5fa8", "#8fbbdf", "#f4f1ea", "#f0a878", "#b4321f"]),
  dark: piecewise(interpolateLab, ["#8fc8ff", "#3a6ea5", "#29272d", "#b0552f", "#ffb184"]),
};

export const inkOn = (colour: string): string => (lab(colour).l > 49.5 ? "#000" : "#fff");

/**
 * The colour at a place from 0 to 1 along a scale, and that of text on it. Both follow the scheme of wherever they are
 * drawn, and in either, more stands out more from the page.
 */
export function heat(place: number, isDiverging = false): { fill: string; ink: string } {
  const scales = isDiverging ? DIVERGING : SEQUENTIAL;
  const within = Math.max(0, Math.min(1, place));
  const [light, dark] = [scales.light(within), scales.dark(within)];
  return { fill: `light-dark(${light}, ${dark})`, ink: `light-dark(${inkOn(light)}, ${inkOn(dark)})` };
}
