// Every example that the page and the manual offer runs, and the shipped boards fit their schema.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import test from "node:test";
import Ajv from "ajv";
import init, { checkBoard, distribution, roll, rollAll } from "longrun";
import { assertNear, read, readJson, refusal, sum } from "./support.js";

await init();
const { games, lessons, reference } = readJson("www/dice/examples.json");
const gallery = { ...games, ...lessons };
const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = (language) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map((match) => match[1]),
  );

function assertRollsWithinItsOdds(line) {
  for (const [index, text] of line
    .replace(/^\d+x /, "")
    .split(";")
    .entries()) {
    const { outcomes, probabilities, omitted } = distribution(text);
    assertNear(sum(probabilities) + omitted, 1, line);
    for (let seed = 0; seed < 20; seed++)
      assert.ok(outcomes.includes(rollAll(line, { seed: `${seed}` })[index].value), line);
  }
}

/** The code spans in one column of each table that has a column of that title. */
function column(page, title) {
  const tables = read(page)
    .match(/(^\|.*\n)+/gm)
    .map((table) =>
      table
        .trim()
        .split("\n")
        .map((row) => row.split("|").map((cell) => cell.trim())),
    );
  const cells = tables.flatMap(([titles, , ...rows]) => rows.map((row) => row[titles.indexOf(title)] ?? ""));
  const spans = cells.flatMap((cell) => [...cell.matchAll(/`(.+?)`/g)].map((match) => match[1]));
  assert.ok(spans.length > 0, `${page} has no column ${title}`);
  return spans;
}

test("the gallery and the reference roll within their odds", () => {
  for (const line of [...Object.values(gallery).map(({ text }) => text), ...Object.values(reference).flat()])
    assertRollsWithinItsOdds(line);
});

test("the gallery's mechanics have their well-known odds", () => {
  const odds = (key) => distribution(gallery[key].text);
  assertNear(odds("advantage").mean, 13.825, "advantage");
  assertNear(odds("risk").probabilities[2], 2890 / 7776, "Risk");
  assertNear(odds("mostOfAKind").probabilities[4], 1 / 1296, "Yahtzee");
  assertNear(odds("wound").mean, 10 * (4 / 6) * (3 / 6) * (4 / 6), "Warhammer");
  const means = {
    // Each hits on 9 to 19, and doubles its die on 20.
    fourAttacks: 4 * ((11 / 20) * 8.5 + 13 / 20),
    deathSaves: 0.595125,
    fullHouse: 300 / 7776,
    farkle: 1080 / 46656,
    lands: (7 * 24) / 60,
    birthday: 1 - Array.from({ length: 23 }, (_, taken) => 1 - taken / 365).reduce((a, b) => a * b),
    deMere: 1 - (35 / 36) ** 24,
    givenSix: 102 / 11,
    twoChildren: 1 / 3,
    collector: 14.7,
    ruin: 3 / 10,
  };
  for (const [key, mean] of Object.entries(means)) assertNear(odds(key).mean, mean, key);
  assertNear(odds("craps").probabilities[1], 244 / 495, "craps");
});

/** Whether `figure` is `exact`, to the digits that it has. */
function assertRoundsTo(exact, figure, text) {
  const digits = /\.(\d+)/.exec(figure)?.[1].length ?? 0;
  const isChance = figure.endsWith("%");
  assert.equal(`${(isChance ? 100 * exact : exact).toFixed(digits)}${isChance ? "%" : ""}`, figure, text);
}

test("the recipes roll, and have the answers that they state", () => {
  const page = read("docs/recipes.md");
  const worked = [...page.matchAll(/```dice\n(.*?)\n```\n\n(?:The (?:mean|chance) is (-?\d+(?:\.\d+)?%?))?/gs)];
  const translated = [...page.matchAll(/^\| .+ \| `(.+)` \| (-?[\d.]+%?) \|$/gm)];
  assert.equal(worked.length, blocks("dice").length);
  assert.equal(translated.length, column("docs/recipes.md", "Longrun").length);
  for (const [, text, figure] of [...worked, ...translated]) {
    assertRollsWithinItsOdds(text);
    const { mean } = distribution(text);
    if (mean !== undefined) assertRoundsTo(mean, figure, text);
  }
});

test("the manual's dice roll, and what it says is refused is refused with its offers", () => {
  for (const line of column("docs/notation.md", "Example")) assertRollsWithinItsOdds(line);
  const offered = column("docs/notation.md", "Refused").flatMap((text) => refusal(() => roll(text)).suggestions);
  for (const offer of column("docs/notation.md", "Offered")) assert.ok(offered.includes(offer), offer);
});

test("the manual's programs run, and print what their comments say", () => {
  assert.ok(blocks("js").length > 0);
  for (const program of blocks("js")) {
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
    assert.deepEqual(
      printed.trim().split("\n"),
      [...program.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]),
    );
  }
});

test("the presets and the manual's boards fit the schema and have no warnings", () => {
  const fits = new Ajv({ strict: false }).compile(readJson("boards/board.schema.json"));
  const presets = ["classic", "harbour-loop", "snakes-and-ladders"].map((name) => readJson(`boards/${name}.json`));
  for (const board of [
    ...presets,
    ...blocks("json")
      .map((text) => JSON.parse(text))
      .filter((json) => json.squares),
  ]) {
    assert.ok(fits(board), JSON.stringify(fits.errors));
    assert.deepEqual(checkBoard(board), []);
  }
  for (const square of [
    { mvoe: "jail" },
    { move: { to: 0, by: 1 } },
    { color: "red" },
    { move: { by: 1 }, draw: "a" },
  ]) {
    const board = { format: 1, squares: [{}, square], decks: { a: [{}] } };
    assert.ok(!fits(board) && refusal(() => checkBoard(board)).code === "board", JSON.stringify(square));
  }
});
