// The pacer is pure, so these need no page. They are here because this runner reads TypeScript.

import { expect, test } from "@playwright/test";
import * as pacing from "../../www/live/pacer.ts";

const { afterPlaying, afterWaiting, currentPace, isIdle, newPacer, nextPortion, STOP_AT, withMore, withPace } = pacing;

/** Plays at 60 frames a second, on workers that manage `most` rolls a slice. */
function playFor(start, seconds, most = Number.POSITIVE_INFINITY) {
  let pacer = start;
  for (let frame = 0; frame < seconds * 60 && !isIdle(pacer); frame++) {
    pacer = afterWaiting(pacer, 1 / 60);
    const { pace, rolls } = nextPortion(pacer);
    if (rolls > 0) pacer = afterPlaying(pacer, pace, Math.min(rolls, most));
  }
  return pacer;
}

test("the ramp opens with rolls to follow by eye, then gains tenfold every second and a half", () => {
  const after = (seconds) => playFor(newPacer("ramp"), seconds).played;
  expect([0.4, 1, 3, 4].map(after)).toEqual([0, 1, 2, 3]);
  expect(after(11.5) / after(10)).toBeCloseTo(10, 1);
});

test("a long wait earns no burst of rolls", () => {
  expect(nextPortion(afterWaiting(newPacer("ramp"), 3600)).rolls).toBe(0);
});

test("rolls asked for by number are played exactly, however the workers slice them", () => {
  const asked = withMore(withMore(newPacer("full"), 10_000), 101);
  for (const most of [7, 1000, 1e6]) expect(playFor(asked, 60, most).played).toBe(10_101);
});

test("a slice still in flight at full speed does not use up rolls asked for since", () => {
  const pacer = afterPlaying(withMore(newPacer("full"), 100), "full", 5000);
  expect(playFor(pacer, 1).played).toBe(5100);
});

test("it stops at exactly a billion, and goes on only when asked", () => {
  for (const pace of ["ramp", "full"]) {
    const stopped = playFor(newPacer(pace), 600, 7_777_777);
    expect([stopped.played, currentPace(stopped), stopped.pace]).toEqual([STOP_AT, "paused", pace]);
    expect(playFor(withMore(stopped, 1), 1).played).toBe(STOP_AT + 1);
    expect(playFor(withPace(stopped, pace), 1).played).toBeGreaterThan(STOP_AT);
  }
});
