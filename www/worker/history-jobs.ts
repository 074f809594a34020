import { rollAll, type Value } from "longrun";
import { inspect } from "#page";
import { MOST_LOOSE_DICE, pack } from "../storage/packed";
import type { Entry, StoredDice } from "../storage/records";

export interface Rolled {
  value: Value;
  dice: StoredDice;
}

function roll(line: string): Rolled[] {
  const rolls = rollAll(line);
  const areMany = rolls.reduce((total, { dice }) => total + dice.length, 0) > MOST_LOOSE_DICE;
  return rolls.map(({ value, dice }) => ({ value, dice: areMany ? pack(dice) : dice }));
}

export const historyJobs = {
  roll,
  inspect(line: string) {
    const [parts, repeats] = inspect(line);
    return { parts, repeats };
  },
  readExport: async (bytes: Uint8Array, report: (rolls: Entry[]) => void) =>
    (await import("../storage/reader")).readExport(bytes, report),
};
