// The live run of "From here": the same question, tried over and over.

import { type ReachFrame, type ReachQuestion, reachFrame } from "#page";
import { LiveRun } from "../../live/live-run";
import { type Player, Run } from "../../live/run";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import { Thread } from "../../worker/thread";
import { board } from "../store/game";
import { reach, reachJob } from "./store";

/** Enough for three figures. */
const STOP_AT = 1e7;

/** What a run calls rolls are whole tries here. */
type Point = ReachFrame & { rolls: number };

const thread = new Thread();

function player(question: ReachQuestion & { seed?: string }): Player<Point> {
  return {
    start: { rolls: 0, trials: 0, shares: [] },
    async play(slice) {
      const tallies = await thread.call("advanceReach", { ...slice, question });
      return tallies.map((tally) => ({ ...reachFrame(tally), rolls: tally.trials }));
    },
    stopAt: STOP_AT,
    onPaidUp: ({ trials, shares }) =>
      announce(words.inPlay.fromHere.simulated(trials, shares[reach.value?.ahead ?? 0])),
    onStopped: () => announce(words.inPlay.fromHere.stoppedAt(STOP_AT)),
  };
}

function subject() {
  const answer = reachJob.answer.value;
  return answer && { question: answer.question, study: answer.output, seed: board.value.seed };
}

/** A seeded run waits, so that a class all start from nothing. */
export const reachRun = new LiveRun(
  subject,
  ({ question, seed }, lastPace = "ramp") =>
    new Run(player({ ...question, seed: seed || undefined }), seed ? "paused" : lastPace),
);
