import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const readJson = (path) => JSON.parse(read(path));
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export function assertNear(actual, expected, what) {
  assert.ok(Math.abs(actual - expected) <= 1e-9, `${what}: ${actual} is not ${expected}`);
}

/** The error that `work` throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  assert.fail(`${work} was accepted`);
}
