// The live run of "From here": the same question, tried over and over.

import { effect, signal, untracked } from "@preact/signals";
import { type ReachFrame, type ReachQuestion, type ReachStudy, reachFrame } from "#page";
import { GROWTH } from "../../live/pacer";
import { newSlicing, type Player, Run } from "../../live/run";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import { Thread } from "../../worker/thread";
import { board } from "./game";
import { reach, reachJob } from "./reach";

/** Enough for three figures. */
const STOP_AT = 1e7;

interface Progress {
  /** What a run calls rolls are whole tries here. */
  rolls: number;
  frame: ReachFrame;
  trail: ReachFrame[];
}

const thread = new Thread();

function player(question: ReachQuestion, seed?: string): Player<Progress> {
  const job = { ...newSlicing(), question: { ...question, seed } };

  async function play(before: Progress, tries: number): Promise<Progress> {
    const tallies = await thread.call("advanceReach", { ...job, played: before.rolls, rolls: tries });
    const frames = tallies.map((tally) => reachFrame(tally));
    const frame = frames[frames.length - 1];
    const trail = [...before.trail];
    for (const point of frames) if (point.trials >= (trail.at(-1)?.trials ?? 0) * (1 + GROWTH)) trail.push(point);
    return { rolls: frame.trials, frame, trail };
  }

  const tell = ({ trials, shares }: ReachFrame) =>
    announce(words.board.fromHere.simulated(trials, shares[reach.value?.ahead ?? 0]));
  return {
    start: { rolls: 0, frame: { trials: 0, shares: [] }, trail: [] },
    play,
    stopAt: STOP_AT,
    drawMilliseconds: 0,
    onPaidUp: ({ frame }) => tell(frame),
    onStopped: () => announce(words.board.fromHere.stoppedAt(STOP_AT)),
  };
}

export const reachRun = signal<{ run: Run<Progress>; study: ReachStudy; seed: string }>();

/** A seeded run waits, so that a class all start from nothing. */
export function resetReachRun(): void {
  const answer = reachJob.answer.value;
  if (!answer) return;
  const { seed } = board.value;
  const pace = seed ? "paused" : (reachRun.value?.run.chosenPace ?? "ramp");
  const run = new Run(player(answer.question, seed || undefined), pace);
  reachRun.value = { run, study: answer.output, seed };
}

/** Starts afresh for each new answer or seed, until the function that it returns is called. */
export function followReachRun(): () => void {
  return effect(() => {
    const [study, { seed }, running] = [reachJob.answer.value?.output, board.value, reachRun.peek()];
    if (study !== running?.study || seed !== running?.seed) untracked(resetReachRun);
  });
}
