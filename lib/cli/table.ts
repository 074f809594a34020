// Chances as rows with bars.

import type { Distribution } from "../core.js";
import { widthOf } from "./output.js";

const BAR_LENGTH = 40;
/** A longer label pushes its own row along, and not all the others. */
const WIDEST_LABEL = 40;

interface Row {
  label: string;
  probability: number;
  /** Whether it may or may not happen, even if its float has come to 0 or 1. */
  isOpen: boolean;
}

/** Nothing possible is 0%, and nothing uncertain is 100%. */
function percent({ probability, isOpen }: Row): string {
  const rounded = (100 * probability).toFixed(2);
  if (rounded === "0.00" && isOpen) return "<0.01%";
  if (rounded === "100.00" && isOpen) return ">99.99%";
  return `${rounded}%`;
}

export function barTable(rows: Row[]): string {
  const widest = rows.reduce((most, { label }) => Math.max(most, Math.min(widthOf(label), WIDEST_LABEL)), 0);
  const likeliest = rows.reduce((most, { probability }) => Math.max(most, probability), 0);
  const lines = rows.map((row) => {
    const { label, probability } = row;
    const margin = " ".repeat(Math.max(0, widest - widthOf(label)));
    const bar = "█".repeat(Math.round((BAR_LENGTH * probability) / likeliest));
    return `${margin}${label}  ${percent(row).padStart(7)}  ${bar}`.trimEnd();
  });
  return lines.join("\n");
}

type Odds = Pick<Distribution, "outcomes" | "probabilities" | "mean" | "stdDev" | "absence"> & { omitted?: number };

export function oddsTable({ outcomes, probabilities, mean, stdDev, absence, omitted = 0 }: Odds): string {
  if (outcomes.length === 0) return "No outcomes";
  const isOpen = outcomes.length > 1 || omitted > 0;
  const rows = outcomes.map((outcome, place) => ({
    label: String(outcome),
    probability: probabilities[place],
    isOpen,
  }));
  const cutOff = omitted > 0 ? [`Left out: rare results with a chance of ${omitted.toExponential(0)} in all`] : [];
  const figure = (name: string, value?: number) => {
    if (value !== undefined) return [`${name} ${Number(value.toFixed(4))}`];
    return absence === "tail" ? [`${name} unknown, since rare results past the cut-off could move it`] : [];
  };
  return [barTable(rows), ...cutOff, ...figure("Mean", mean), ...figure("Standard deviation", stdDev)].join("\n");
}
