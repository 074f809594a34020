import type { BoardOptions, Tally } from "longrun";
import * as core from "#page";

interface Slice {
  id: number;
  /** The rolls or tries that this worker has played of the run so far, and how many more it may. */
  played: number;
  rolls: number;
  milliseconds: number;
  /** A tally is kept each time the run has grown by this share. */
  growth: number;
}

/** Holds one run at a time, and starts another when a slice of a new one comes. */
function holder<Run extends { free(): void }>() {
  let current: { id: number; run: Run } | undefined;
  return ({ id, played }: Slice, start: () => Run): Run => {
    if (current?.id === id) return current.run;
    if (played > 0) throw new Error("The worker that held this run is gone.");
    const run = start();
    current?.run.free();
    current = { id, run };
    return run;
  };
}

const heldRun = holder<core.Run>();
const heldReachRun = holder<core.ReachRun>();

/** Plays as much of a slice as there is time for. `play` gives how far the run has then got. */
function playInSteps({ played, rolls, milliseconds, growth }: Slice, play: (time: number, most: number) => number) {
  const goal = played + rolls;
  const end = performance.now() + milliseconds;
  for (let left = milliseconds; played < goal && left > 0; left = end - performance.now()) {
    played = play(left, Math.min(goal - played, Math.ceil(played * growth) || 1));
  }
}

/** Carries on a run of the board. The last roll is told in full. */
function advance(slice: Slice & { options: core.Seeded }) {
  const run = heldRun(slice, () => core.startRun(slice.options));
  const onTheWay: Tally[] = [];
  playInSteps({ ...slice, rolls: slice.rolls - 1 }, (time, most) => {
    const tally = run.runWithin(time, most);
    onTheWay.push(tally);
    return tally.rolls;
  });
  return { onTheWay, move: run.step(), tally: run.runWithin(0, 0) };
}

function advanceReach(slice: Slice & { question: core.ReachQuestion & core.WithSeed }) {
  const run = heldReachRun(slice, () => core.startReachRun(slice.question));
  const tallies: core.ReachTally[] = [];
  playInSteps(slice, (time, most) => {
    const tally = run.runWithin(time, most);
    tallies.push(tally);
    return tally.trials;
  });
  return tallies;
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
  advanceReach,
  studyBoard: (options: BoardOptions, report: (share: number) => void) => core.studyBoard(options, report),
  checkBoard: (text: string) => core.checkBoardText(text),
  studyReach: (question: core.ReachQuestion) => core.studyReach(question),
  classRuns: ({ options, square, runs }: ClassRuns) => core.classRuns(options, square, runs),
};
