import type { BoardOptions, Tally } from "longrun";
import * as core from "#page";

let current: { id: number; run: core.Run } | undefined;

interface Advance {
  id: number;
  options: core.Seeded;
  /** The rolls that this worker has played of the run so far, and how many more it may. */
  played: number;
  rolls: number;
  milliseconds: number;
  /** A tally is kept each time the run has grown by this share. */
  growth: number;
}

/** Carries on run `id` by up to `rolls`, starting it if it is new here. The last roll is told in full. */
function advance({ id, options, played, rolls, milliseconds, growth }: Advance) {
  if (current?.id !== id) {
    if (played > 0) throw new Error("The worker that held this run is gone.");
    const run = core.startRun(options);
    current?.run.free();
    current = { id, run };
  }
  const { run } = current;
  const onTheWay: Tally[] = [];
  const goal = played + rolls - 1;
  const end = performance.now() + milliseconds;
  while (played < goal && performance.now() < end) {
    const tally = run.runWithin(
      Math.max(end - performance.now(), 0),
      Math.min(goal - played, Math.ceil(played * growth) || 1),
    );
    onTheWay.push(tally);
    played = tally.rolls;
  }
  return { onTheWay, move: run.step(), tally: run.runWithin(0, 0) };
}

interface ClassRuns {
  options: core.Seeded;
  square: number;
  runs: number;
  /** Only tells one asking from the next, since without a seed the options are the same. */
  round: number;
}

export const boardJobs = {
  advance,
  studyBoard: (options: BoardOptions, report: (share: number) => void) => core.studyBoard(options, report),
  checkBoard: (text: string) => core.checkBoardText(text),
  spread: ({ options, rolls }: { options: BoardOptions; rolls: number }) => core.spreadFrames(options, rolls),
  classRuns: ({ options, square, runs }: ClassRuns) => core.classRuns(options, square, runs),
};
