import type { BoardFile } from "longrun";
import classic from "../../boards/classic.json";
import harbour from "../../boards/harbour-loop.json";
import snakes from "../../boards/snakes-and-ladders.json";

export const PRESETS = {
  euler84: { ...classic, rules: { jailEndsDoubles: false } },
  official: classic,
  snakes,
  harbour,
} as Record<"euler84" | "official" | "snakes" | "harbour", BoardFile>;

export const PRESET_NAMES = [
  ["euler84", "Classic, Project Euler rules"],
  ["official", "Classic, official rules"],
  ["snakes", "Snakes and Ladders"],
  ["harbour", "Harbour loop"],
] as const;
