// Everything that can outlast a frame. Each job takes one input, and may report progress.

import { decodeExactly } from "../files/decode";
import { boardJobs } from "./board-jobs";
import { compareJobs } from "./compare-jobs";
import { diceJobs } from "./dice-jobs";
import { historyJobs } from "./history-jobs";
import { lessonJobs } from "./lesson-jobs";
import type { SheetQuestion } from "./sheet-jobs";

/** Fetched on demand, since every view starts a worker and few read a sheet. */
const sheetJobs = {
  sheet: async (question: SheetQuestion) => (await import("./sheet-jobs")).sheet(question),
  tappable: async (dice: string) => (await import("./sheet-jobs")).tappable(dice),
};

export const jobs = {
  ...diceJobs,
  ...boardJobs,
  ...historyJobs,
  ...compareJobs,
  ...sheetJobs,
  ...lessonJobs,
  decodeExactly,
};
