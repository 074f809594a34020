import type { Mode } from "#page";
import { words } from "../words";

/** The ways to read a chart of odds, as choices. */
export const modeChoices = () => Object.entries(words.common.modes) as [Mode, string][];

export const MODES = [
  ["exactly", "Exactly"],
  ["atLeast", "At least"],
  ["atMost", "At most"],
] as const;

export const MODE_AXES: Record<Mode, string> = {
  exactly: "Chance of exactly this",
  atLeast: "Chance of this or more",
  atMost: "Chance of this or less",
};
