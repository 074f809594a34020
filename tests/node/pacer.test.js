import assert from "node:assert/strict";
import test from "node:test";
import { runnerImport } from "vite";

const pacing = (await runnerImport("./www/live/pacer.ts")).module;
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

test("the ramp opens with rolls to follow by eye, has dozens by three seconds, and gains tenfold every 1.2", () => {
  const after = (seconds) => playFor(newPacer("ramp"), seconds).played;
  assert.deepEqual([0.1, 0.5, 1].map(after), [0, 1, 2]);
  assert.ok(after(3) >= 40);
  assert.equal((after(9.2) / after(8)).toFixed(1), "10.0");
});

test("a long wait earns no burst of rolls", () => {
  assert.equal(nextPortion(afterWaiting(newPacer("ramp"), 3600)).rolls, 0);
});

test("rolls asked for by number are played exactly, however the workers slice them", () => {
  const asked = withMore(withMore(newPacer("full"), 10_000), 101);
  for (const most of [7, 1000, 1e6]) assert.equal(playFor(asked, 60, most).played, 10_101);
});

test("a slice still in flight at full speed does not use up rolls asked for since", () => {
  const pacer = afterPlaying(withMore(newPacer("full"), 100), "full", 5000);
  assert.equal(playFor(pacer, 1).played, 5100);
});

test("it stops at exactly a billion, and goes on only when asked", () => {
  for (const pace of ["ramp", "full"]) {
    const stopped = playFor(newPacer(pace), 600, 7_777_777);
    assert.deepEqual([stopped.played, currentPace(stopped), stopped.pace], [STOP_AT, "paused", pace]);
    assert.equal(playFor(withMore(stopped, 1), 1).played, STOP_AT + 1);
    assert.ok(playFor(withPace(stopped, pace), 1).played > STOP_AT);
  }
});
