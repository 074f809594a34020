import { whole } from "../../ui/format";
import { counted } from "./grammar";

export const table = {
  pool: {
    label: "Build a pool of dice",
    add: (die: string, count: number) => (count > 0 ? `Add a ${die} (${whole(count)} in the pool)` : `Add a ${die}`),
    takeOff: (die: string) => `Take off a ${die}`,
    bonus: "Bonus",
    advantage: "Advantage",
    disadvantage: "Disadvantage",
    clear: "Empty the pool",
    clearBriefly: "Empty",
    replaced: "The typed line was replaced.",
    empty: "Tap some dice, or type them.",
  },
  notRolled: "Tap dice to add them, then press Roll.",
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
