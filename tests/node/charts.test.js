// After a change to a chart: UPDATE_SNAPSHOTS=1 node --test tests/node/charts.test.js, and read the difference.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import test from "node:test";
import { runnerImport } from "vite";
import { read } from "./support.js";

const preactJsx = { oxc: { jsx: { importSource: "preact" } } };
const { drawings } = (await runnerImport("./tests/node/charts/drawings.tsx", preactJsx)).module;

/** One element to a line, and no digit that another machine's floats could change. */
const tidied = (svg) =>
  `${svg.replaceAll("><", ">\n<").replace(/\d+\.\d{5,}/g, (digits) => Number(digits).toFixed(2))}\n`;

for (const [name, svg] of Object.entries(drawings)) {
  test(`the chart "${name}" is drawn as before`, () => {
    const path = `tests/node/charts/${name}.snap`;
    if (process.env.UPDATE_SNAPSHOTS) writeFileSync(path, tidied(svg));
    assert.equal(tidied(svg), read(path));
  });
}
