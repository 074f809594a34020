// The simulated match between the sides of the duel.

import { batch, effect, signal } from "@preact/signals";
import type { Match, Sides } from "#page";
import type { Failure } from "../worker/protocol";
import { Thread } from "../worker/thread";
import { duel } from "./store";

export const ROUNDS = 1e6;
const GROWTH = 0.12;
const STEP_MILLISECONDS = 45;
/** Huge dice never get to a million rounds. */
const MOST_STEPS = 250;

/** The match after each slice of its rounds. It belongs to the duel's latest answer. */
export const steps = signal<Match[]>([]);
export const matchFailure = signal<Failure>();
const attempt = signal(0);

/** Plays in growing slices, slowly enough to watch. */
async function play(sides: Sides, thread: Thread, stopped: AbortSignal): Promise<void> {
  while (!stopped.aborted) {
    const last = steps.peek().at(-1);
    const played = last?.rounds ?? 0;
    if (played >= ROUNDS || steps.peek().length >= MOST_STEPS) return;
    const pause = new Promise((resolve) => setTimeout(resolve, STEP_MILLISECONDS));
    const rounds = Math.min(Math.ceil(played * GROWTH), ROUNDS - played);
    const step = await thread.call("match", { sides, soFar: last?.counts ?? [0, 0, 0], rounds });
    steps.value = [...steps.peek(), step];
    await pause;
  }
}

/** Starts from no rounds, and returns a function that stops it. */
function start(sides: Sides): () => void {
  const thread = new Thread();
  const stopper = new AbortController();
  batch(() => {
    steps.value = [];
    matchFailure.value = undefined;
  });
  play(sides, thread, stopper.signal).catch((failure) => {
    if (!stopper.signal.aborted) matchFailure.value = failure;
  });
  return () => {
    stopper.abort();
    thread.cancel();
  };
}

/** Plays a match for each duel that is answered, until the function that it returns is called. */
export function followDuel(): () => void {
  return effect(() => {
    void attempt.value;
    const answered = duel.current.value;
    return answered && start(answered.sides);
  });
}

export function playAgain(): void {
  attempt.value++;
}
