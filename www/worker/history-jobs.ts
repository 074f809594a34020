import { rollAll, type Value } from "longrun";
import { MOST_LOOSE_DICE, pack } from "../history/packed";
import type { Entry, StoredDice } from "../history/records";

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
  readExport: async (file: Blob, report: (rolls: Entry[]) => void) =>
    (await import("../history/reader")).readExport(file, report),
};
