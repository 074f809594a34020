// What the squares' colours and figures show.

import { signal } from "@preact/signals";
import { lab } from "d3-color";
import { interpolateLab, piecewise } from "d3-interpolate";
import type { Frame } from "#page";
import { counted, decimal, percent, points } from "../ui/format";
import { baseline, board, overlay, type Shown } from "./state";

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
function ordinaryRange(values: number[]): [number, number] {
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

function overlaid({ file, study }: Shown, digits: number): Heat | undefined {
  const [shown, before] = [overlay.value, baseline.value];
  if (shown?.kind === "after") {
    const title = `Not the long run: where the token is after exactly ${counted(shown.rolls, "roll")}`;
    const top = Math.max(...shown.shares);
    return {
      title,
      values: shown.shares,
      domain: [0, top],
      format: (share, isBrief) => percent(share, isBrief ? 0 : 1),
    };
  }
  if (shown?.kind === "rent") {
    const rents = new Map(
      study.paybacks.filter((item) => !item.isGroup).map((item) => [item.squares[0], item.perRoll[shown.level]]),
    );
    const values = file.squares.map((_, square) => rents.get(square));
    return {
      title: "Expected rent for each opponent's roll",
      values,
      domain: [0, Math.max(1e-9, ...rents.values())],
      format: (rent, isBrief) => decimal(rent, isBrief ? 1 : 2),
    };
  }
  if (shown?.kind === "change" && before) {
    const values = study.odds.probabilities.map((p, square) =>
      before.probabilities[square] === undefined ? undefined : p - before.probabilities[square],
    );
    const reach = Math.max(
      ordinaryRange(values.map((value) => Math.abs(value ?? 0)).map((size) => (size > 1e-12 ? size : 0)))[1],
      1e-6,
    );
    const title = `Exact change from ${before.isPinned ? "the pinned odds" : "before the last edit"}, in percentage points`;
    const isNone = values.every((value) => Math.abs(value ?? 0) <= 1e-12);
    const top = isNone ? 0.001 : reach;
    return {
      title,
      values,
      domain: [-top, top],
      isDiverging: true,
      format: (value, isBrief) =>
        Math.abs(value) <= 1e-12 ? "±0" : points(value, isBrief ? digits - 1 : digits + Number(top < 0.001)),
    };
  }
}

export function heatOf(shown: Shown, frame: Frame): Heat {
  const { options, study } = shown;
  const [exact, digits] = [study.odds.probabilities, shareDigits(frame.shares.length)];
  const special = overlaid(shown, digits);
  if (special) return special;
  const mode = board.value.hidden ? "simulated" : board.value.heat;
  const [low, high] = ordinaryRange(exact);
  const ifPlayed = (values: number[]) => (frame.samples > 0 ? values : []);
  if (mode === "difference") {
    const places = digits + Number(frame.samples > 1e6) + Number(frame.samples > 1e8);
    const format = (value: number, isBrief?: boolean) => points(value, isBrief ? 1 : places);
    return {
      title: "Simulated minus exact, in percentage points",
      values: ifPlayed(frame.differences),
      domain: [-high / 10, high / 10],
      isDiverging: true,
      format,
    };
  }
  const values = mode === "exact" ? exact : ifPlayed(frame.shares);
  const kind = mode === "exact" ? "Exact" : "Simulated";
  if (study.race) {
    // Every game finishes once on the last square.
    const perGame = (shares: number[]) => shares.map((share) => share / (shares.at(-1) || Number.NaN));
    const title = `${kind} ${options.per === "turn" ? "turns ended here" : "visits"} a game`;
    return {
      title,
      values: values.at(-1) ? perGame(values) : [],
      domain: ordinaryRange(perGame(exact)),
      format: (visits, isBrief) => decimal(visits, isBrief ? 1 : 2),
    };
  }
  const format = (share: number, isBrief?: boolean) => (isBrief ? decimal(100 * share, 1) : percent(share, digits));
  return {
    title: `${kind} % of ${options.per}s that finish here`,
    values,
    domain: [low, high],
    format,
  };
}
