// Many rolls of one expression, which the history keeps as one entry.

import { batch, computed, signal } from "@preact/signals";
import type { Value } from "longrun";
import { addCounts } from "../../history/counts";
import { collections } from "../../storage/collection";
import { newId } from "../../storage/records";
import { announce, notify } from "../../ui/notices";
import { words } from "../../words";
import { failureText } from "../../words/core";
import type { Failure } from "../../worker/protocol";
import { CANCELLED, Thread } from "../../worker/thread";
import { clearUnfinished, showUnfinished } from "./odds";

const FRAME_MILLISECONDS = 70;
/** Each slice is this share of the rolls so far, until one is slow. */
const GROWTH = 0.45;
const SLOW_MILLISECONDS = 200;

export interface Run {
  text: string;
  times: number;
  done: number;
}

const roller = new Thread();
const running = signal<Run>();
let isStopped = false;

export const bulk = computed(() => running.value);

const sleepUntil = (time: number) => new Promise((resolve) => setTimeout(resolve, time - performance.now()));

/** Adds to `counts` in growing slices, slowly enough to watch. */
async function rollSlices(text: string, times: number, counts: Map<Value, number>): Promise<void> {
  for (let done = 0, slice = 1; done < times && !isStopped; ) {
    const start = performance.now();
    addCounts(counts, await roller.call("rollMany", { text, times: slice }));
    done += slice;
    running.value = { text, times, done };
    showUnfinished(text, counts);
    const isSlow = performance.now() - start > SLOW_MILLISECONDS;
    slice = Math.min(isSlow ? slice : Math.ceil(done * GROWTH), times - done);
    await sleepUntil(start + FRAME_MILLISECONDS);
  }
}

/** However the run ends, the rolls that were made are kept. */
export async function rollBulk(text: string, times: number): Promise<void> {
  if (running.peek()) return;
  running.value = { text, times, done: 0 };
  isStopped = false;
  const counts = new Map<Value, number>();
  await rollSlices(text, times, counts).catch((failure: Failure) => {
    if (failure !== CANCELLED) notify(failureText(failure));
  });
  const done = running.peek()?.done ?? 0;
  batch(() => {
    if (done > 0) void collections.rolls.put([{ id: newId(), time: Date.now(), text, counts: [...counts] }]);
    clearUnfinished();
    running.value = undefined;
  });
  if (done === times) announce(words.dice.bulk.finished(done, text));
  else notify(words.dice.bulk.stopped(done, times, text));
}

export function stopBulk(): void {
  isStopped = true;
  roller.cancel();
}
