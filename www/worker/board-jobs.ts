import { type BoardOptions, raceWinners } from "longrun";
import * as core from "#page";
import { holder, playInSteps, type Slice } from "./slices";

const heldRun = holder<core.Run>();
const heldReachRun = holder<core.ReachRun>();

/** Carries on a run of the board. The last roll is told in full. */
function advance(slice: Slice & { options: core.Seeded }) {
  const run = heldRun(slice, () => core.startRun(slice.options));
  const onTheWay = playInSteps({ ...slice, rolls: slice.rolls - 1 }, run, ({ rolls }) => rolls);
  return { onTheWay, move: run.step(), tally: run.runWithin(0, 0) };
}

function advanceReach(slice: Slice & { question: core.ReachQuestion & core.WithSeed }) {
  const run = heldReachRun(slice, () => core.startReachRun(slice.question));
  return playInSteps(slice, run, ({ trials }) => trials);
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
  raceWinners: (question: BoardOptions & { squares: number[] }) => raceWinners(question),
  nextSteps: ({ game, holdings }: { game: BoardOptions; holdings: core.Holdings }) => core.nextSteps(game, holdings),
  transitionMatrix: (game: BoardOptions) => core.transitionMatrix(game),
  classRuns: ({ options, square, runs }: ClassRuns) => core.classRuns(options, square, runs),
};
