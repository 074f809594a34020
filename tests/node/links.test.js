import assert from "node:assert/strict";
import test from "node:test";
import { runnerImport } from "vite";
import { readJson } from "./support.js";

const { decode, encode } = (await runnerImport("./www/links/codec.ts")).module;

const linksOf = (version) => readJson(`tests/stored/links-${version}.json`).map(({ link }) => link);

test("every beginning of a link reads as cut off", async () => {
  for (const link of [2, 3].flatMap(linksOf)) {
    for (let length = 1; length < link.length; length++) {
      const cut = link.slice(0, length);
      assert.equal(await decode(cut), "cutOff", cut);
    }
  }
});

test("a link of any version keeps its settings when it is made again", async () => {
  for (const link of [1, 2, 3].flatMap(linksOf)) {
    const opened = await decode(link);
    assert.deepEqual(await decode(await encode(opened)), opened, link);
  }
});

test("a link has the defaults of its day", async () => {
  const diceOf = async (link) => (await decode(link)).settings.text;
  const links = ["#/dice?v=1", "#/open?v=2&view=dice&end", "#/open?v=3&view=dice&end"];
  assert.deepEqual(await Promise.all(links.map(diceOf)), ["4d6dl1", "4d6dl1", "2d6"]);
});
