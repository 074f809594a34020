import type { Counts } from "longrun";

/** The narrowest first. */
const USUAL_DICE = [
  { text: "d4", lowest: 1, highest: 4 },
  { text: "d6", lowest: 1, highest: 6 },
  { text: "d8", lowest: 1, highest: 8 },
  { text: "4dF", lowest: -4, highest: 4 },
  { text: "d10", lowest: 1, highest: 10 },
  { text: "d10-1", lowest: 0, highest: 9 },
  { text: "2d6", lowest: 2, highest: 12 },
  { text: "d12", lowest: 1, highest: 12 },
  { text: "3d6", lowest: 3, highest: 18 },
  { text: "d20", lowest: 1, highest: 20 },
  { text: "d100", lowest: 1, highest: 100 },
];
const MOST_OFFERED = 3;

/** The usual dice that could have given all of these throws. */
export function diceThatGive(counts: Counts): string[] {
  const thrown = counts.filter(([, times]) => times > 0).map(([value]) => Number(value));
  const fitting = USUAL_DICE.filter(({ lowest, highest }) =>
    thrown.every((value) => Number.isInteger(value) && value >= lowest && value <= highest),
  );
  return fitting.slice(0, MOST_OFFERED).map(({ text }) => text);
}
