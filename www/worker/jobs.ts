// Everything that can outlast a frame. Each job takes one input, and may report progress.

import { boardJobs } from "./board-jobs";
import { compareJobs } from "./compare-jobs";
import { diceJobs } from "./dice-jobs";
import { historyJobs } from "./history-jobs";
import { lessonJobs } from "./lesson-jobs";
import { sheetJobs } from "./sheet-jobs";

export const jobs = {
  ...diceJobs,
  ...boardJobs,
  ...historyJobs,
  ...compareJobs,
  ...sheetJobs,
  ...lessonJobs,
};
