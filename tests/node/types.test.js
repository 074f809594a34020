// The declarations generated from Rust. `tsc` checks that each name is declared, but would merge two of one name.

import assert from "node:assert/strict";
import test from "node:test";
import { read } from "./support.js";

const declarations = read("pkg/core.d.ts");
const names = [...declarations.matchAll(/^export (?:interface|type|class) (\w+)/gm)].map(([, name]) => name);

test("no two types that cross the boundary share a name", () => {
  assert.ok(names.includes("Roll"));
  const repeated = names.filter((name, place) => names.indexOf(name) !== place);
  assert.deepEqual(repeated, []);
});

test("no type names one of the browser's in place of its own", () => {
  // The browser's types have many plain names, so a missing `Tsify` can go unnoticed.
  const code = declarations
    .slice(0, declarations.indexOf("export type InitInput"))
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*|"[^"]*"/g, "");
  const used = new Set(code.match(/\b[A-Z]\w+/g));
  const builtIn = ["Record", "Required", "Pick", "Exclude", "Symbol", "SymbolConstructor"];
  const buffers = ["ArrayBuffer", "Float64Array", "Uint32Array", "Uint8Array"];
  const parameters = ["EventWith", "Cause", "Key"];
  const known = [...names, ...builtIn, ...buffers, ...parameters];
  assert.deepEqual(
    [...used].filter((name) => !known.includes(name)),
    [],
  );
});
