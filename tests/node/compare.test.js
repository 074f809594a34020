import assert from "node:assert/strict";
import { resolve } from "node:path";
import test from "node:test";
import { runnerImport } from "vite";
import { assertNear, refusal } from "./support.js";

const oneCore = { resolve: { alias: { longrun: resolve("pkg/index.js") } } };
const { axesOf, binTicks, compareJobs, fromVersion2 } = (await runnerImport("./tests/node/compare-parts.ts", oneCore))
  .module;

const ignore = () => {};
const read = (shared, ...texts) => compareJobs.readEntries({ shared, texts });
const marked = (text, span) => text.slice(...span);
const contest = (text, form = "either") => compareJobs.duel({ contest: text, form }, ignore);

function compare(shared, ...texts) {
  const { prelude } = read(shared, ...texts);
  return compareJobs.compare({ source: { prelude, texts }, chosen: [] }, ignore);
}

test("shared lines serve every entry, with or without their `in`, and among comments", () => {
  for (const shared of [
    "let n = 3\ndef hit(b) = d20 + b + n",
    "let n = 3 in\ndef hit(b) = d20 + b + n in\n",
    "# Bonuses\n\nlet n = 3 # proficiency\n  def hit(b) =\n    let r = d20 in\n    r + b\n    + n\n# That is all",
    "let n = 3 in def hit(b) = d20 + b + n",
  ]) {
    const means = compare(shared, "hit(2)", "-n", "(n)d6").rows.map(({ summary }) => summary.mean);
    for (const [index, mean] of [15.5, -3, 10.5].entries()) assertNear(means[index], mean, shared);
  }
});

test("a mistake in the shared lines is marked there, and in no entry", () => {
  for (const [shared, fault] of [
    ["let a = 1\nlet b = 2\ndef f = d6 + oops", "oops"],
    ["let a = 1\ndef f = (d6 + a]\nlet b = 2", "]"],
  ]) {
    const reading = read(shared, "d6");
    assert.equal(marked(shared, reading.shared.failure.span), fault);
    assert.deepEqual(reading.entries, []);
  }
  const { message, span } = read("let a = 1\nlet b =", "d6").shared.failure;
  assert.match(message, /the text ends/);
  assert.deepEqual(span, [17, 17]);
});

test("shared lines that hold a roll never join the entries' own", () => {
  for (const shared of ["2d6", "100 +", "let n = 1\nn +", "let n = 1 in n\n", "if d2 = 1 then 0 else", "2d6;"]) {
    assert.equal(read(shared, "d6").prelude, undefined, shared);
  }
});

test("an entry's mistake and rewrite are its own", () => {
  const [sound, wrong] = read("# Bonuses\nlet a = 1\nlet b = 2", "d6 + a", "d6 + b + c").entries;
  assert.equal(sound.failure, undefined);
  assert.equal(marked("d6 + b + c", wrong.failure.span), "c");
  assert.ok(wrong.failure.suggestions.includes("let c = 1 in d6 + b + c"));
});

test("a fault that only an entry brings out is marked where it lies", () => {
  const shared = "# Shares\nlet a = 1\ndef share(n) = d6 / n";
  const [none, inShared, own] = compare(shared, "share(2)", "share(0)", "a + d4 / 0").failures;
  assert.equal(none, undefined);
  assert.deepEqual([inShared.span, marked(shared, inShared.sharedSpan)], [undefined, "d6 / n"]);
  assert.equal(marked("a + d4 / 0", own.span), "d4 / 0");
});

test("a contest of three lines is checked line by line", () => {
  const wrongCount = { kind: "diceOnLine", line: 2, isAlice: true, wanted: 2, found: 3 };
  assert.deepEqual(contest("2 3\n6 6 6\n4 4").mistake, wrongCount);
  assert.deepEqual(contest("2 3\n6 6\n\n4 4").mistake, { ...wrongCount, line: 4, isAlice: false, wanted: 3, found: 2 });
  assert.deepEqual(contest("2\n1 6\n6 4").mistake, { kind: "twoNumbers", line: 1 });
  assert.match(refusal(() => contest("2 2\n6 x\n4 6")).message, /^Line 2: expected the faces of Alice's die 2/);
  assert.equal(contest("3 2\n6 6 6\n4 4\n").result.verdict, "ALICE");
  assert.equal(contest("2 3 6 6 6 4 4").result.verdict, "BOB");
});

test("a contest is read in the one form that it fits, or as told", () => {
  const both = "1 5 4 12\n1 4 1 6";
  assert.equal(contest(both).mistake.kind, "fitsBoth");
  assertNear(contest(both, "ranges").result.win, 8 / 9, both);
  assert.equal(contest(both, "counts").result.verdict, "BOB");
  assert.equal(contest("1 8 1 8\r\n1 10 2 5\r\n").result.verdict, "TIED");
  assertNear(contest("0 0 -3 3\n1 1 1 1").result.win, 1 / 7, "negative faces");
  assert.deepEqual(contest("2 4 6 4\n8 2 6 6").sides, [
    [6, 4],
    [8, 2, 6, 6],
  ]);
  assert.deepEqual(contest("1 8 1 8\n\n10 1 2 5").mistake, { kind: "lowestFirst", line: 3 });
  assert.deepEqual(contest("1 8 1 8\n1 x", "ranges").mistake, { kind: "fourNumbers", line: 2 });
});

test("an older link opens on the duel only if that is all it was about", () => {
  const questionOf = (held) => fromVersion2(held).question;
  assert.equal(questionOf({ contest: "1 1 4 6" }), "duel");
  assert.equal(questionOf({ duel: [], mode: "atMost" }), "duel");
  assert.equal(questionOf({ duel: [], entries: [] }), undefined);
  assert.equal(questionOf({}), undefined);
});

test("a chart never gives a group's chance as that of one result", () => {
  const overlay = (...texts) =>
    compareJobs.compare({ source: { prelude: read("", ...texts).prelude, texts }, chosen: [0, 1] }, ignore).overlay;
  const { bins, series } = overlay("d100", "d100+5");
  assert.deepEqual([bins.length, series[1].exactly[4]], [105, 0]);
  assertNear(series[0].exactly[4], 0.01);
  assert.match(axesOf("exactly", bins, "Result").yLabel, /exactly/);
  const wide = overlay("d1000", "2d6").bins;
  assert.match(axesOf("exactly", wide, "Result").yLabel, /group/);
  assert.deepEqual(axesOf("atLeast", wide, "Result").bins[1], { from: 3, to: 3 });
  assert.deepEqual(axesOf("atMost", wide, "Result").bins[1], { from: 4, to: 4 });
});

test("a wide range is ticked at round numbers, each where it lies", () => {
  const pairs = Array.from({ length: 300 }, (_, index) => ({ from: 2 * index + 1, to: 2 * index + 2 }));
  const ticks = binTicks(pairs, (index) => 50 + index, 400);
  assert.deepEqual(
    ticks.map(([, text]) => text),
    ["100", "200", "300", "400", "500"],
  );
  assertNear(ticks[0][0], 50 + 49.25, "the far side of the pair 99 and 100");
  const squares = pairs.slice(0, 50).map((_, index) => ({ from: index ** 2, to: index ** 2 }));
  assert.deepEqual(binTicks(squares, (index) => 50 + 6 * index, 400)[1], [110, "100"]);
});
