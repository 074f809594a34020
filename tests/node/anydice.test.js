// AnyDice programs through WebAssembly. Their meaning is tested in tests/anydice.

import assert from "node:assert/strict";
import test from "node:test";
import init, { runAnyDice } from "longrun";
import { runnerImport } from "vite";
import { refusal } from "./support.js";

await init();

test("outputs are plain data, and the empty die has no outcomes and no mean", () => {
  assert.deepEqual(runAnyDice('output d2 * 2 named "even" output d{}'), {
    outputs: [
      { name: "even", outcomes: [2, 4], probabilities: [0.5, 0.5], mean: 3, stdDev: 1 },
      { name: "output 2", outcomes: [], probabilities: [] },
    ],
    notes: [],
  });
  assert.match(runAnyDice("output [explode d6]").notes[0], /explode depth/);
});

test("an error has its code, its line, its span in UTF-16 units and a whole corrected program", () => {
  const program = "\\ 🎲 \\\n6d6+24";
  const { code, line, span, suggestions } = refusal(() => runAnyDice(program));
  assert.deepEqual(
    { code, line, marked: program.slice(...span), suggestions },
    { code: "syntax", line: 2, marked: "6d6+24", suggestions: ["\\ 🎲 \\\noutput 6d6+24"] },
  );
});

test("one budget covers the whole program, and effort scales it", () => {
  const outputs = (count) => `loop N over {1..${count}} { output d100 * (d100 + N) }`;
  assert.equal(runAnyDice(outputs(1), { effort: 0.02 }).outputs.length, 1);
  assert.equal(refusal(() => runAnyDice(outputs(30), { effort: 0.02 })).code, "budget");
  assert.equal(runAnyDice(outputs(30)).outputs.length, 30);
  assert.equal(refusal(() => runAnyDice("output 1", { effort: 0 })).code, "argument");
});

test("the deepest recursion and nesting do not overflow the stack", () => {
  const nested = `${"1|1=1+1*1^1@1d{".repeat(98)}1${"}".repeat(98)}`;
  const deepest = `set "maximum function depth" to 10000 function: f N:n { result: N + [f d1] } X: ${nested} output [f d1]`;
  assert.deepEqual(runAnyDice(deepest).outputs[0].outcomes, [10000]);
  assert.equal(refusal(() => runAnyDice(`output ${"(".repeat(90000)}`)).code, "limit");
});

test("a pasted program is told from a mistaken dice text", async () => {
  const { isAnyDiceProgram } = (await runnerImport("./www/workbench/detect.ts")).module;
  for (const program of ["output 3d6", "\\ stats \\output[highest 3 of 4d6]", "output7d6", "X: 2 function : f { }"]) {
    assert.ok(isAnyDiceProgram(program), program);
  }
  for (const text of ["3d6 +", "let output = d6 in output +", "myoutput 3", "\\ output 3d6 \\ d20"]) {
    assert.ok(!isAnyDiceProgram(text), text);
  }
});
