// The manual's three tables of other rollers' spellings are true.

import assert from "node:assert/strict";
import test from "node:test";
import init, { roll } from "longrun";
import { read, refusal } from "./support.js";

await init();

/** For each row of each table: what is typed, and the code in its last column, if any. */
const [noted, refused, silent] = read("docs/other-rollers.md")
  .match(/(^\|.*\n)+/gm)
  .map((table) => [...table.matchAll(/^\| `(.+?)` \|.*\|(?: `(.+)`|[^|]*) \|$/gm)].map((row) => row.slice(1)));

test("what is rolled with a note has its alternative", () => {
  assert.ok(noted.length > 5);
  for (const [typed, alternative] of noted) {
    const { notes, alternatives } = roll(typed);
    assert.ok(notes.length > 0, typed);
    assert.ok(alternatives.includes(alternative), `${typed}: ${alternatives}`);
  }
});

test("what is refused has its suggestion", () => {
  assert.ok(refused.length > 10);
  for (const [typed, suggestion] of refused) assert.equal(refusal(() => roll(typed)).suggestions[0], suggestion, typed);
});

test("the common spellings have no note", () => {
  assert.ok(silent.length > 3);
  for (const [typed] of silent) assert.deepEqual(roll(typed).notes, [], typed);
});
