// Everything that can outlast a frame. Each job takes one input, and may report progress.

import { decodeExactly } from "../../lib/decode";
import { boardJobs } from "./board-jobs";
import { compareJobs } from "./compare-jobs";
import { diceJobs } from "./dice-jobs";
import { fairnessJobs } from "./fairness-jobs";
import { historyJobs } from "./history-jobs";
import { lessonJobs } from "./lesson-jobs";

export const jobs = {
  ...diceJobs,
  ...boardJobs,
  ...historyJobs,
  ...compareJobs,
  ...fairnessJobs,
  ...lessonJobs,
  decodeExactly,
};
