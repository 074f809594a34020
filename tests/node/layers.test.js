import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** The table in docs/architecture.md. Biome does the same for `www`. */
const LAYERS = [
  ["wasm"],
  ["study"],
  ["board"],
  ["anydice"],
  ["dice"],
  ["odds"],
  ["markov", "stats", "random", "json"],
  ["message"],
];

const depthOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

const wordsIn = (text) => text.match(/\w+/g);

/** The folder of each name that `lib.rs` exports. */
const exported = [...readFileSync("src/lib.rs", "utf8").matchAll(/^pub use (\w+)::([^;]+);/gm)];
const homes = new Map(exported.flatMap(([, folder, names]) => wordsIn(names).map((name) => [name, folder])));

function modulesUsedBy(name) {
  const files = readdirSync(`src/${name}`, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const withoutTests = (text) => text.split(/^#\[cfg\(test\)\]\nmod tests/m)[0];
  const texts = files.map((file) => withoutTests(readFileSync(`src/${name}/${file}`, "utf8")));
  const roots = texts.flatMap((text) => [...text.matchAll(/\bcrate::(\w+|\{[^}]*\})/g)]);
  const folders = roots.flatMap(([, used]) => wordsIn(used)).map((used) => homes.get(used) ?? used);
  return new Set(folders.filter((used) => used !== name && depthOf(used) >= 0));
}

test("each folder of the core has a layer, and uses only those below it", () => {
  const folders = readdirSync("src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), LAYERS.flat().sort());
  for (const name of LAYERS.flat()) {
    const notBelow = [...modulesUsedBy(name)].filter((used) => depthOf(used) <= depthOf(name));
    assert.deepEqual(notBelow, [], `src/${name}`);
  }
});
