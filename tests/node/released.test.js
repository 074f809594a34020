// Replays calls recorded from version 0.1.0. Results may gain fields, and messages may be reworded.

import assert from "node:assert/strict";
import test from "node:test";
import * as longrun from "longrun";
import { replay } from "../released/replay.js";
import { readJson } from "./support.js";

await longrun.default();

/** Solved figures may move by this share of their size. Whole numbers may not move at all. */
const TOLERANCE = 1e-9;
/** The most probability that may lie beyond an explosion's cut-off, with room for rounding. */
const CUT_OFF = 1.1e-12;

/** Every field that was recorded is still there, and the same. */
function assertKept(actual, recorded, path) {
  if (typeof recorded === "number" && typeof actual === "number") {
    const areWhole = Number.isInteger(recorded) && Number.isInteger(actual);
    const allowed = areWhole ? 0 : TOLERANCE * Math.max(1, Math.abs(recorded));
    assert.ok(Math.abs(actual - recorded) <= allowed, `${path}: ${actual} was ${recorded}`);
  } else if (typeof recorded === "object") {
    assert.equal(typeof actual, "object", `${path} is missing`);
    if (Array.isArray(recorded)) assert.equal(actual.length, recorded.length, `${path}: ${JSON.stringify(actual)}`);
    for (const [key, value] of Object.entries(recorded)) assertKept(actual[key], value, `${path}.${key}`);
  } else {
    assert.equal(actual, recorded, `${path}: ${JSON.stringify(actual)} was ${JSON.stringify(recorded)}`);
  }
}

/** Weights need not be reduced, and an explosion's cut-off may move. */
function assertSameOdds(actual, recorded) {
  const { outcomes, probabilities, omitted, weights, denominator, ...moments } = recorded;
  assertKept(actual, moments, "odds");
  assert.equal("mean" in actual, "mean" in recorded);
  assert.equal("weights" in actual, "weights" in recorded);
  assert.ok(actual.omitted <= (omitted && CUT_OFF), `${actual.omitted} is omitted`);
  if (omitted === 0) assert.deepEqual(actual.outcomes, outcomes);
  for (const outcome of new Set([...outcomes, ...actual.outcomes])) {
    const [here, there] = [actual.outcomes.indexOf(outcome), outcomes.indexOf(outcome)];
    const gap = Math.abs((actual.probabilities[here] ?? 0) - (probabilities[there] ?? 0));
    assert.ok(gap <= CUT_OFF, `the chance of ${outcome} moved by ${gap}`);
    if (weights && omitted === 0) {
      const crossed = BigInt(actual.weights[here]) * BigInt(denominator);
      assert.equal(crossed, BigInt(weights[there]) * BigInt(actual.denominator), `the weight of ${outcome}`);
    }
  }
}

function assertReplays(recorded) {
  const { gives, throws } = replay(longrun, recorded);
  if (recorded.throws) return assertKept(throws, recorded.throws, "error");
  assert.equal(throws, undefined);
  if (recorded.call === "distribution") return assertSameOdds(gives, recorded.gives);
  // Only the start of a race's lengths was recorded.
  if (recorded.call === "raceOdds") gives.lengths.splice(recorded.gives.lengths.length);
  assertKept(gives, recorded.gives, "result");
}

for (const group of ["dice", "boards", "errors"]) {
  test(`the released calls give the same ${group}`, () => {
    const changed = [];
    for (const recorded of readJson(`tests/released/calls-${group}.json`)) {
      try {
        assertReplays(recorded);
      } catch (error) {
        changed.push(`${recorded.call} ${JSON.stringify(recorded.args)}: ${error.message}`);
      }
    }
    assert.ok(changed.length === 0, changed.join("\n"));
  });
}
