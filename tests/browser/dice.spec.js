import { expect } from "@playwright/test";
import { button, choose, disclose, downloaded, field, linkOf, roll, test } from "./support.js";

const line = (page) => field(page, "Dice to roll");
const stats = (page) => page.locator(".odds .stats");

const tally = (page) => page.getByTestId("observed");

/** Makes a bulk run of the dice in the line, and waits for its entry. */
async function rollTen(page, text) {
  await line(page).fill(text);
  await expect(page.getByText(`The odds of ${text}`, { exact: true })).toBeVisible();
  await button(page, "Roll 10").click();
  await expect(page.locator(".entry").first()).toContainText(new RegExp(`${text}.*10 rolls`));
}

async function numberIn(locator, pattern) {
  await expect(locator).toContainText(pattern);
  return Number(pattern.exec(await locator.textContent())[1].replaceAll(",", ""));
}

/** The kept dice that reach each face are a binomial count, capped at `kept`. */
function meanOfHighest(kept, dice, faces) {
  let mean = 0;
  for (let face = 1; face <= faces; face++) {
    const reach = face / faces;
    for (let count = 0, ways = 1; count <= dice; ways *= (dice - count) / ++count)
      mean += Math.min(count, kept) * ways * reach ** count * (1 - reach) ** (dice - count);
  }
  return mean;
}

test.beforeEach(({ page }) => page.goto("#/dice"));

test("a roll shows its dice, their fates and its luck", async ({ page }) => {
  await roll(page, "4d6dl1");
  const dice = page.locator(".tray .die");
  await expect(dice).toHaveCount(4);
  await expect(page.locator(".tray .die.dropped")).toHaveCount(1);
  const labels = await dice.evaluateAll((all) => all.map((die) => die.ariaLabel));
  const faces = labels.map((label) => Number(label[4]));
  const total = faces.reduce((a, b) => a + b) - Math.min(...faces);
  await expect(page.getByTestId("total")).toHaveText(String(total));
  // The lowest total has no luck to tell.
  if (total > 3) await expect(page.locator(".tray")).toContainText(new RegExp(`${total} or more: [\\d.]+%`));
  await expect(page.locator("[aria-live=polite]")).toContainText(`4d6dl1: ${total}`);
});

test("the arrows recall earlier rolls", async ({ page }) => {
  await roll(page, "3d20");
  await expect(page.locator(".tray .die")).toHaveCount(3);
  await roll(page, "3d1000");
  await expect(page.locator(".entry")).toHaveCount(2);
  await line(page).fill("d");
  for (const [key, text] of [
    ["ArrowUp", "3d1000"],
    ["ArrowUp", "3d20"],
    ["ArrowDown", "3d1000"],
    ["ArrowDown", "d"],
  ]) {
    await line(page).press(key);
    await expect(line(page)).toHaveValue(text);
  }
});

test("typing gives the reading, the odds, underlined errors and suggestions", async ({ page }) => {
  await line(page).fill("2d20kh1");
  await expect(page.locator("#reading")).toContainText("keep the highest");
  await expect(stats(page)).toContainText(/Mean13\.8[23].*Median15Range1 to 20/);
  await line(page).fill("2d6 fire");
  await expect(page.locator("mark")).toHaveText("fire");
  await expect(page.locator(".odds .stale .stats")).toContainText("Median15");
  await button(page, "2d6 # fire").click();
  await expect(stats(page)).toContainText("Mean7.00");
  await choose(page, "At least");
  await page.getByRole("button", { name: /Show as a table/ }).click();
  await expect(page.getByRole("row", { name: "7 58.3%" })).toBeVisible();
});

test("the table gives fractions, and its CSV keeps text as text", async ({ page }) => {
  await line(page).fill('if d6 = 6 then "=1+1" else 0');
  await disclose(page, "Every outcome");
  await expect(page.getByRole("row", { name: /^=1\+1 16\.7% .* 6 1\/6$/ })).toBeVisible();
  expect(String(await downloaded(page, button(page, "Download CSV")))).toMatch(/^'=1\+1,0\.1666.*,1,6$/m);
});

test("a million outcomes are binned, and a million rolls are one entry", async ({ page }) => {
  await line(page).fill("d1000000");
  await expect(stats(page)).toContainText("1 to 1,000,000");
  expect(await page.locator(".odds svg *").count()).toBeLessThan(1000);
  await line(page).fill("3d6");
  await expect(stats(page)).toContainText("3 to 18");
  await button(page, "Roll 1,000,000").click();
  await expect(page.locator(".entry")).toHaveText([/1,000,000 rolls/]);
  await expect(page.getByTestId("observed")).toHaveText(/^1,000,000 rolls so far, mean 10\.(4[89]|5[012])/);
  await expect(page.locator(".observed")).toHaveCount(16);
});

test("past the usual budget it works on, offers a labelled estimate meanwhile, and can be cancelled", async ({
  page,
}) => {
  await line(page).fill("600d100kh300");
  await button(page, "Estimate meanwhile").click();
  await expect(page.locator(".odds .caution")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  const rolls = await numberIn(
    page.locator(".odds .caution"),
    /simulated estimate from ([\d,]+) rolls.*good to within/,
  );
  const mean = await numberIn(stats(page), /Mean([\d,.]+) ± /);
  // McDiarmid's inequality, at 1e-10: no die moves its roll by more than 99.
  const bound = 99 * Math.sqrt((600 * Math.log(2e10)) / (2 * rolls));
  expect(Math.abs(mean - meanOfHighest(300, 600, 100))).toBeLessThan(bound);
});

test("the gallery loads with a click", async ({ page }) => {
  await disclose(page, "Examples");
  await page.getByRole("button", { name: /Blades in the Dark/ }).click();
  await expect(page.locator(".odds svg.bars > g", { hasText: "critical" })).toBeVisible();
});

test("the odds of an earlier line are dimmed and labelled, and nothing acts on them", async ({ page }) => {
  await disclose(page, "Every outcome");
  for (const [text, why] of [
    ["2d6 +", ".reading .problem"],
    ["3d6>=12", ".reading .problem"],
    ["1000d1000kh500", ".odds button:has-text('Estimate')"],
  ]) {
    await line(page).fill("2d6");
    await expect(stats(page)).toContainText("Mean7.00");
    await expect(page.getByRole("row", { name: /^7 16\.7%/ })).toBeVisible();
    await expect(page.locator(".stale")).toHaveCount(0);
    await line(page).fill(text);
    await expect(page.locator(why)).toBeVisible();
    await expect(page.getByText("Out of date")).toHaveCount(2);
    await expect(page.locator(".odds [inert] .stats")).toBeVisible();
    await expect(page.locator(".odds [inert] button", { hasText: /^Roll 1,000$/ })).toBeVisible();
    await expect(button(page, "Download CSV")).toBeHidden();
  }
});

test("starting afresh is for one expression, outlasts a change of view, and can be taken back", async ({ page }) => {
  await rollTen(page, "d8");
  await rollTen(page, "2d6");
  await button(page, "Start afresh").click();
  await expect(tally(page)).toHaveText("");
  await line(page).fill("d8");
  await expect(tally(page)).toContainText("10 rolls so far");
  await page.getByRole("link", { name: "Compare" }).click();
  await page.getByRole("link", { name: "Dice" }).click();
  await roll(page, "2D6 # respelt");
  await expect(tally(page)).toContainText("1 roll since you started afresh");
  await button(page, "Count earlier rolls too").click();
  await expect(tally(page)).toContainText("11 rolls so far");
});

test("a bulk run of an estimated expression rolls again, after a reload too", async ({ page }) => {
  await line(page).fill("1000d1000kh500");
  await page.getByRole("button", { name: /^Estimate/ }).click();
  await expect(page.getByText("Estimated odds of")).toBeVisible();
  await button(page, "Roll 10").click();
  await button(page, "Roll 1000d1000kh500 again").click();
  await expect(tally(page)).toContainText("20 rolls so far");
  await expect(page.locator(".entry")).toHaveCount(2);
  await page.reload();
  await button(page, "Roll 1000d1000kh500 again").first().click();
  await expect(page.locator(".entry")).toHaveText([/10 rolls/, /10 rolls/, /10 rolls/]);
});

test("Cancel keeps the part of a bulk run that was rolled, and says so", async ({ page }) => {
  await line(page).fill("5000d2");
  await expect(stats(page)).toContainText("Mean7,500");
  await button(page, "Roll 1,000,000").click();
  await expect(tally(page)).toContainText("rolls so far");
  await button(page, "Cancel").click();
  const notice = page.getByText(/^Stopped after [\d,]+ of 1,000,000 rolls of 5000d2/);
  const [done] = (await notice.textContent()).match(/[\d,]+/);
  await expect(page.locator(".entry")).toContainText(`· ${done} rolls`);
  await expect(tally(page)).toHaveText(new RegExp(`^${done} rolls so far`));
});

test("one worker answers for the chart, the table, the luck and the CSV", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = new Map();
    Worker.prototype.postMessage = function (message) {
      if (message.name) window.asked.set(this, new Set(window.asked.get(this)).add(message.name));
      return postMessage.call(this, message);
    };
  });
  await page.reload();
  await expect(stats(page)).toBeVisible();
  await roll(page, "d6 >= 4");
  await expect(page.locator(".tray")).toContainText("Chance of this: 50");
  await disclose(page, "Every outcome");
  await downloaded(page, button(page, "Download CSV"));
  const jobs = await page.evaluate(() => [...window.asked.values()].map((names) => [...names].sort().join(" ")));
  expect(jobs).toEqual(expect.arrayContaining(["luck observed odds rows", "roll"]));
  expect(jobs.filter((names) => /luck|observed|odds|rows/.test(names))).toHaveLength(1);
});

test("a figure that the cut-off tail could move is absent, with the reason", async ({ page }) => {
  await line(page).fill("let n=1 while d100 <= 49 do n*2 in n");
  await expect(page.getByText("No mean or spread is given")).toBeVisible();
  await expect(stats(page)).not.toContainText("Mean");
  await line(page).fill("10 - d6!");
  await expect(stats(page)).toContainText(/Mean5\.80.*RangeAt most 9/);
});

test("a link keeps the chosen roll of a line, and an older one opens with the dice of its day", async ({ page }) => {
  await line(page).fill("d20+5; 2d6+3");
  await choose(page, "2d6+3");
  const link = await linkOf(page);
  await page.goto("#/open?v=2&view=dice&end");
  await expect(line(page)).toHaveValue("4d6dl1");
  await page.goto(link);
  await page.reload();
  await expect(stats(page)).toContainText("Mean10.00");
});

test("Enter straight after a key rolls the text with that key", async ({ page }) => {
  await line(page).evaluate((box) => {
    box.value = "7d1";
    box.dispatchEvent(new InputEvent("input"));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  await expect(page.getByTestId("total")).toHaveText("7");
  await expect(line(page)).toHaveAttribute("autocorrect", "off");
});

test("a pasted AnyDice program is offered to Compare, with its lines", async ({ page }) => {
  const program = 'X: 3d6\noutput X named "sum"';
  await line(page).fill(program);
  await page.locator("#reading").getByRole("button").click();
  await expect(page.getByRole("link", { name: "Compare" })).toHaveAttribute("aria-current", "page");
  await expect(page.locator("textarea").first()).toHaveValue(program);
});
