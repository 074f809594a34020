import type { Mode } from "#page";
import { words } from "../words";

/** The ways to read a chart of odds, as choices. */
export const modeChoices = () => Object.entries(words.common.modes) as [Mode, string][];
