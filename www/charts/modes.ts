import type { Bin, Mode } from "#page";
import { words } from "../words";

/** The ways to read a chart of odds, as choices. */
export const modeChoices = () => Object.entries(words.common.modes) as [Mode, string][];

/** What a chart of odds calls its axes and its bins. Of a wide bin, "at least" and "at most" each mean one end. */
export function axesOf(mode: Mode, bins: Bin[], xLabel: string): { bins: Bin[]; xLabel: string; yLabel: string } {
  const { modes, modeAxes, groupAxis } = words.common;
  if (mode === "exactly") {
    const isGrouped = bins.some(({ from, to }) => from !== to);
    return { bins, xLabel, yLabel: isGrouped ? groupAxis : modeAxes.exactly };
  }
  const ends = bins.map(({ from, to }) => (mode === "atLeast" ? from : to));
  return { bins: ends.map((end) => ({ from: end, to: end })), xLabel: modes[mode], yLabel: modeAxes[mode] };
}
