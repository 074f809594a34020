import type { Counts } from "longrun";
import { DiceStudy } from "#page";
import type { Report } from "./dice-jobs";
import { THOROUGH_EFFORT } from "./protocol";
import type { SheetQuestion } from "./sheet-jobs";

let latest: { text: string; study: DiceStudy } | undefined;

/** Kept, so that each new throw does not solve the dice again. */
function studyOf(text: string, report: Report): DiceStudy {
  if (latest?.text === text) return latest.study;
  const study = DiceStudy.exact(text, THOROUGH_EFFORT, report);
  latest?.study.free();
  latest = { text, study };
  return study;
}

function judge({ text, counts }: { text: string; counts: Counts }, report: Report) {
  const study = studyOf(text, report);
  return { verdict: study.judge(counts), view: study.view(counts) };
}

export const fairnessJobs = {
  judge,
  // Fetched on demand, since every view starts a worker and few read a sheet.
  sheet: async (question: SheetQuestion) => (await import("./sheet-jobs")).sheet(question),
  tappable: async (dice: string) => (await import("./sheet-jobs")).tappable(dice),
  openSheets: async (file: { name: string; bytes: Uint8Array }) => (await import("../sheets/file")).openSheets(file),
};
