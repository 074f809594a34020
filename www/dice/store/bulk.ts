// Many rolls of one expression, which the history keeps as one entry.

import { batch, computed, signal } from "@preact/signals";
import type { Value } from "longrun";
import { addCounts, totalOf } from "../../history/counts";
import { type Player, type Point, Run } from "../../live/run";
import { collections } from "../../storage/collection";
import { newId } from "../../storage/records";
import { announce, notify } from "../../ui/notices";
import { words } from "../../words";
import { failureText } from "../../words/core";
import { CANCELLED, Thread } from "../../worker/thread";
import { clearUnfinished, showUnfinished } from "./odds";

const DRAW_MILLISECONDS = 70;

export interface Bulk {
  text: string;
  times: number;
  run: Run;
}

const roller = new Thread();
const running = signal<Bulk & { stop(): void }>();

export const bulk = computed((): Bulk | undefined => running.value);

/** However the run ends, the rolls that were made are kept. */
function finish({ text, times, run }: Bulk, counts: Map<Value, number>): void {
  const done = totalOf([...counts]);
  batch(() => {
    if (done > 0) void collections.rolls.put([{ id: newId(), time: Date.now(), text, counts: [...counts] }]);
    clearUnfinished();
    running.value = undefined;
  });
  const failure = run.failure.peek();
  if (done === times) announce(words.dice.bulk.finished(done, text));
  else if (!failure || failure === CANCELLED) notify(words.dice.bulk.stopped(done, times, text));
  else notify(`${failureText(failure)} ${words.dice.bulk.stopped(done, times, text)}`);
}

export async function rollBulk(text: string, times: number): Promise<void> {
  if (running.peek()) return;
  const counts = new Map<Value, number>();
  let stop = () => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  const player: Player<Point> = {
    start: { rolls: 0 },
    stopAt: times,
    drawMilliseconds: DRAW_MILLISECONDS,
    onStopped: stop,
    async play(slice, before) {
      const rolled = await roller.call("rollSlice", { ...slice, text });
      addCounts(counts, rolled.counts);
      return [{ rolls: before.rolls + rolled.rolls }];
    },
  };
  const run = new Run(player, "brisk");
  running.value = { text, times, run, stop };
  const watches = [
    run.watch(),
    run.drawn.subscribe(() => showUnfinished(text, counts)),
    run.failure.subscribe((failure) => failure && stop()),
  ];
  await stopped;
  for (const end of watches) end();
  finish({ text, times, run }, counts);
}

export function stopBulk(): void {
  running.peek()?.stop();
  roller.cancel();
}
