// The editor, and the pictures of tests, texts, tuples, cards and loops.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, choose, disclose, downloaded, field, problem, roll, stored, test, upload } from "./support.js";

const line = (page) => field(page, "Dice to roll");
const heightOf = async (locator) => (await locator.boundingBox()).height;

test.beforeEach(({ page }) => page.goto("#/dice"));

test("Shift+Enter grows the line, the arrows move within it, and Enter rolls it", async ({ page }) => {
  await roll(page, "d1");
  await expect(page.locator(".entry")).toHaveCount(1);
  const oneRow = await heightOf(line(page));
  await line(page).fill("let a = 3d1 in");
  await line(page).press("Shift+Enter");
  await line(page).pressSequentially("a * oops");
  expect(await heightOf(line(page))).toBeGreaterThan(1.2 * oneRow);
  await expect(page.locator("mark")).toHaveText("oops");
  await line(page).fill("let a = 3d1 in\na * a");
  await line(page).press("ArrowUp");
  await line(page).press("Enter");
  await expect(page.getByTestId("total")).toHaveText("9");
  await expect(line(page)).toHaveValue("let a = 3d1 in\na * a");
  await line(page).fill("3d6");
  expect(await heightOf(line(page))).toBe(oneRow);
});

test("a test is answered in plain words, and never with more certainty than is known", async ({ page }) => {
  for (const [text, answer] of [
    ["matches(23d365) >= 2", "50.7%, about 1 in 2"],
    ["d20 > 1", "95.0%, about 19 in 20"],
    ["4d6 > 4", "99.9%, and it fails about 1 in 1,296"],
    ["d6 > 6", "Never"],
    ["d6! > 100", "Almost never"],
    ["d6 < 7", "Always"],
  ]) {
    await line(page).fill(text);
    await expect(page.locator(".plain-answer")).toHaveText(answer);
  }
  await expect(page.locator(".odds .stats")).toHaveCount(0);
  await line(page).press("Enter");
  await expect(page.getByTestId("total")).toHaveText(/^[1-6]$/);
  await expect(page.getByTestId("total").getByRole("img", { name: "Passed" })).toBeVisible();
});

test("texts get labelled bars, which rolls fill", async ({ page }) => {
  await line(page).fill('2d{"heads", "<b>tails"}');
  const bars = page.locator("svg.bars > g");
  await expect(bars).toHaveCount(3);
  await expect(bars.first()).toHaveText("heads, <b>tails50.0%");
  await button(page, "Roll 10").click();
  await expect(page.locator(".bars .seen")).toHaveCount(3);
});

test("a pair gets a grid with its margins, and a longer tuple a table", async ({ page }) => {
  await roll(page, "let p = 2d6 in (count(p, 6)[sixes], count(p, <3)[low])");
  await expect(page.locator(".heat-grid title", { hasText: "sixes 1, low 0: 16.7%" })).toBeAttached();
  await expect(page.locator(".margin.of-row text")).toHaveText(["69.4%", "27.8%", "2.8%"]);
  await expect(page.locator(".margin:not(.of-row) text")).toHaveText(["44.4%", "44.4%", "11.1%"]);
  await expect(page.locator(".tray")).toContainText("(sixes, low)");
  await choose(page, "Observed");
  await expect(page.locator(".heat-cell", { hasText: "%" })).toHaveText(["100.0%"]);
  await line(page).fill("let a = d2 in (a, 10 * a, d{1,1,1,-2})");
  await expect(page.getByRole("columnheader")).toHaveText(["a", "part 2", "part 3", "Exact"]);
  await expect(page.getByRole("row", { name: "2 20 −2 12.5%" })).toBeVisible();
});

test("text faces and cards are drawn, and only the faces are tested for fairness", async ({ page }) => {
  await roll(page, "draw(4, d{1..4})");
  await expect(page.locator(".tray .card")).toHaveCount(4);
  expect((await page.locator(".tray .card").allTextContents()).sort()).toEqual(["1", "2", "3", "4"]);
  const paper = () =>
    page
      .locator(".tray .tile")
      .first()
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
  const ofCard = await paper();
  await roll(page, 'count(60d{"★", 7}, 7)');
  await expect(page.locator(".tray .tile")).toHaveCount(60);
  expect(ofCard).toBe(await paper());
  await expect(page.locator(".entry small").first()).toContainText(/· ([★7] ){16}…/);
  await disclose(page, "Are the dice fair?");
  await field(page, "Test").selectOption('d{"★",7}');
  await expect(page.getByTestId("verdict")).toContainText("60 throws");
  await expect(field(page, "Test")).not.toContainText("1..4");
});

test("a loop's rounds are folded away, in the tray and in the history", async ({ page }) => {
  await roll(page, "let n = d1 while n < 7 do n + 2d1 in n");
  await expect(page.locator(".tray .die")).toHaveCount(1);
  await disclose(page, "3 rounds");
  await expect(page.locator(".tray .rounds li")).toHaveText([/^Round 1/, /^Round 2/, /^Round 3/]);
  await expect(page.locator(".tray .die")).toHaveCount(7);
  await page.reload();
  await page.getByTitle("Show this entry in full").click();
  await disclose(page, "3 rounds");
  await expect(page.getByRole("dialog").locator(".die")).toHaveCount(7);
});

test("an export keeps faces, cards and rounds", async ({ page }) => {
  await upload(page, "Import", stored("backup-1-faces.json"));
  await expect(page.locator(".entry").last()).toContainText("· =tails heads");
  const exported = await downloaded(page, button(page, "Export"));
  expect(JSON.parse(exported).rolls).toEqual(JSON.parse(stored("backup-1-faces.json")).rolls);
  expect(String(await downloaded(page, button(page, "CSV")))).toContain("d6: 4 (round 1); d6: 5 (round 2)");
});

test("another likely meaning is one click away, in Dice and in Compare", async ({ page }) => {
  await line(page).fill("1d20cs>19+5");
  await button(page, "1d20+5").click();
  await expect(page.locator(".odds .stats")).toContainText("Mean15.50");
  await page.getByRole("link", { name: "Compare" }).click();
  await field(page, "Dice of entry 1").fill("1d20cs>19+5");
  await button(page, "1d20+5").click();
  await expect(page.getByRole("row", { name: /^Greatsword 15\.50/ })).toBeVisible();
});

test("every example in the gallery loads, is answered and rolls", async ({ page }) => {
  const { games, lessons } = JSON.parse(readFileSync("www/dice/examples.json"));
  await disclose(page, "Examples");
  await expect(page.locator(".more h3")).toHaveText(["Games", "Lessons"]);
  for (const [index, { text, variation }] of Object.values({ ...games, ...lessons }).entries()) {
    await page.locator(".gallery button").nth(index).dispatchEvent("click");
    await expect(line(page)).toHaveValue(text);
    await line(page).press("Enter");
    await expect(page.locator(".entry code").first()).toHaveText(text.replace(/^6x /, ""));
    await expect(page.locator(".odds .answer-holder:not(.stale) figure")).toHaveCount(variation ? 2 : 1);
    await expect(problem(page, /\w/)).toHaveCount(0);
  }
});
