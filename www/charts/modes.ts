import type { Mode } from "#page";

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
