import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** The table in docs/architecture.md. Biome does the same for `www`. */
const LAYERS = [
  ["wasm"],
  ["study"],
  ["board"],
  ["dice", "anydice"],
  ["odds"],
  ["markov", "stats", "random", "json"],
  ["message"],
];

const depthOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

function modulesUsedBy(name) {
  const files = readdirSync(`src/${name}`, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const texts = files.map((file) => readFileSync(`src/${name}/${file}`, "utf8"));
  const paths = texts.flatMap((text) => [...text.matchAll(/\bcrate::(\w+)::/g)]);
  return new Set(paths.map(([, used]) => used).filter((used) => used !== name && depthOf(used) >= 0));
}

test("each folder of the core has a layer, and uses only those below it", () => {
  const folders = readdirSync("src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), LAYERS.flat().sort());
  for (const name of LAYERS.flat()) {
    const notBelow = [...modulesUsedBy(name)].filter((used) => depthOf(used) <= depthOf(name));
    assert.deepEqual(notBelow, [], `src/${name}`);
  }
});
