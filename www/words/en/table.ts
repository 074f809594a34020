import { whole } from "../format";
import { counted } from "./grammar";

export const table = {
  pool: {
    label: "Build a pool of dice",
    add: (die: string) => `Add a ${die}`,
    addCoin: "Add a coin",
    coin: "coin",
    withCount: (label: string, count: number) => `${label} (${whole(count)} in the pool)`,
    takeOff: "Take one off",
    count: "How many",
    faces: "Faces",
    toss: (count: number) => (count === 1 ? "toss a coin" : `toss ${whole(count)} coins, and count the heads`),
    coins: "Coins",
    bonus: "Bonus",
    countWanted: (most: number) => `How many? Use a whole number, up to ${whole(most)}.`,
    facesWanted: (least: number, most: number) => `A die has from ${whole(least)} to ${whole(most)} faces.`,
    clear: "Empty the pool",
    clearBriefly: "Empty",
    replaced: "The typed line was replaced.",
    empty: "Tap some dice, or type them.",
  },
  boosts: {
    label: "For the next roll",
    names: { advantage: "Advantage", disadvantage: "Disadvantage", critical: "Critical" },
    hints: {
      advantage: "The next roll throws its d20 twice, and keeps the higher",
      disadvantage: "The next roll throws its d20 twice, and keeps the lower",
      critical: "The next roll doubles its damage dice",
    },
    applied: { advantage: "with advantage", disadvantage: "with disadvantage", critical: "critical" },
    rollWithout: (boost: string) => `Roll without ${boost}`,
    next: "next roll:",
  },
  natural: (face: number) => `Natural ${whole(face)}`,
  criticalDamage: "Roll critical damage",
  notRolled: "Choose your dice, then press Roll.",
  passed: (count: number, tries: number) => `${whole(count)} of ${whole(tries)} passed`,
  verdict: (passes: boolean): string => (passes ? "Passed" : "Failed"),
  totalAndVerdict: (total: string, passes: boolean) => (passes ? `${total}, passed` : `${total}, failed`),
  hold: {
    hint: "Tap a die to hold it.",
    held: "held",
    count: counted("die held", "dice held"),
    rollRest: "Roll the rest",
    release: "Let go",
  },
};
