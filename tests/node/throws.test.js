// A physical die's throws, as people type them and as spreadsheets save them.

import assert from "node:assert/strict";
import test from "node:test";
import { runnerImport } from "vite";

const { readThrows } = (await runnerImport("./www/dice/throws.ts")).module;
const readings = (text) => readThrows(text, 6).map(({ counts }) => counts.toSorted().join(" "));

test("lists and tables of any usual shape are read", () => {
  const lists = [
    "4 6 4",
    "4,6,4,",
    "My die\r\n\r\n4\r\n6\r\n4",
    "throw\tresult\n1\t4\n2\t6\n3\t4",
    "date,roll\n46024,4\n46024,6\n46025,4",
  ];
  for (const text of lists) assert.deepEqual(readings(text), ["4,2 6,1"], text);
  const tables = [
    "4: 1080\n6: 9",
    "\uFEFFCount;Face\n1.080;4\n9;6\nTotal;1089",
    'face,count\n4,"1,080"\n6,9.0',
    "```\nface count\n4 1080\n6 9\n```",
  ];
  for (const text of tables) assert.deepEqual(readings(text), ["4,1080 6,9"], text);
});

test("an ambiguous table gives each reading", () => {
  assert.deepEqual(readings("1,4\n2,6"), ["1,4 2,6", "1,1 2,1 4,1 6,1", "4,1 6,1"]);
});

test("a slip is named by its line, and is never taken for a heading", () => {
  const slips = [
    ["face,count\nn/a,80\n2,95", /Line 2.*“n\/a”/],
    ["date,roll\n2026-01-02,#N/A\n2026-01-03,4", /Line 2.*“#N\/A”/],
    ["face;count\n1;1.000", /Line 2.*no separator/],
    ["face,count\n1,-3", /Line 2: a count cannot be negative/],
    ["4\n2.5", /Line 2.*“2.5”/],
    ["4 6 x 2\n3 3", /Line 1.*“x”/],
  ];
  for (const [text, message] of slips) assert.throws(() => readings(text), message, text);
});
