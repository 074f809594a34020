// Arguments that are huge or that fight back, and memory that runs out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import init, { boardOdds, checkBoard, duel, fairness, parseDuel, roll, Simulation } from "longrun";
import { sum } from "./support.js";

await init();

/** What a script prints when its WebAssembly may have only 64 MB. */
function withLittleMemory(script) {
  const input = `import init, { monopolyOdds, roll, Simulation } from "longrun"; await init();
    const codeOf = (work) => { try { work(); } catch (error) { return error.code ?? error; } };
    ${script}`;
  return execFileSync(process.execPath, ["--wasm-max-mem-pages=1024", "--input-type=module"], { input }).toString();
}

test("a size is refused before the argument is copied in", () => {
  const script = `const huge = "1".repeat(5e8);
    const board = { format: 1, squares: Array(1000).fill({ name: "x".repeat(2e5) }) };
    const run = new Simulation();
    const calls = [() => roll(huge), () => roll("d6", { seed: huge }), () => new Simulation({ board })];
    console.log(...calls.map(codeOf), run.run(5).rolls);`;
  // The run would be lost if any of them had filled the memory.
  assert.equal(withLittleMemory(script), "limit limit limit 5\n");
  const draws = new Proxy(Array(4e9), { get: (list, key) => (key === "length" ? list.length : assert.fail()) });
  assert.throws(() => roll("d6", { draws }), { code: "limit" });
});

test("the largest arguments that make sense are taken", () => {
  const [alice, bob] = parseDuel(`1000000 1000000\n${"1000000000\r\n".repeat(2e6)}`);
  assert.equal(duel(alice, bob).verdict, "TIED");
});

test("running out of memory is a limit, and the module starts afresh", () => {
  const script = `const first = new Simulation();
    const filling = codeOf(() => { for (;;) new Simulation(); });
    console.log(filling, codeOf(() => first.step()), codeOf(() => first.free()));
    console.log(monopolyOdds(6), new Simulation().run(5).rolls, codeOf(() => roll("1000000d1000000min1000000")), roll("d1").value);`;
  assert.equal(withLittleMemory(script), "limit limit undefined\n102400 5 limit 1\n");
});

test("freed runs give their memory back", () => {
  const script = `let fit = 0;
    codeOf(() => { for (;; fit++) new Simulation(); });
    console.log(codeOf(() => { for (let made = 0; made < 2 * fit; made++) new Simulation().free(); }));`;
  assert.equal(withLittleMemory(script), "undefined\n");
});

test("a freed run says so, and may be freed again", () => {
  for (const end of ["free", Symbol.dispose]) {
    const run = new Simulation();
    run[end]();
    run[end]();
    for (const use of [() => run.step(), () => run.run(1), () => run.runFor(1)]) {
      assert.throws(use, { code: "argument", message: /freed/ });
    }
  }
});

test("only plain data passes for options", () => {
  const impostors = [Promise.resolve({}), [], new Date(), new Map(), new Set(), /d6/, new Error(), new ArrayBuffer(1)];
  for (const value of impostors) {
    for (const call of [() => roll("d6", value), () => boardOdds(value), () => boardOdds({ rules: value })]) {
      assert.throws(call, { code: "argument" }, `${call} with ${value.constructor.name}`);
    }
  }
  for (const options of [Object.create(null), new (class {})()]) assert.equal(roll("d1", options).value, 1);
});

test("an argument that throws is an error, and ruins no run", () => {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const traps = ["ownKeys", "get", "getOwnPropertyDescriptor"];
  const hostile = [revoked.proxy, ...traps.map((trap) => new Proxy({ a: 1 }, { [trap]: () => assert.fail(trap) }))];
  const run = new Simulation();
  const calls = [(value) => run.run(value), (value) => run.runFor(value), (value) => fairness("d6", value), checkBoard];
  for (const value of hostile) {
    for (const call of calls) assert.throws(() => call(value), { code: "argument" }, String(call));
  }
  assert.equal(run.run(5).rolls, 5);
});

test("a million dice all arrive, each with lists of its own", () => {
  const { value, dice } = roll("1000000d6");
  assert.equal(dice.length, 1e6);
  assert.equal(sum(dice.map((die) => die.faces[0])), value);
  const [first, second] = roll("3d6ro1kh1", { draws: [1, 1, 6, 2, 2] }).dice;
  assert.deepEqual(first, { die: "d6", faces: [1, 2], value: 2, fates: ["rerolled", "dropped"] });
  assert.deepEqual(first, second);
  assert.ok(first.faces !== second.faces && first.fates !== second.fates);
});
