import { expect } from "@playwright/test";
import { button, choose, disclose, downloaded, field, problem, roll, test } from "./support.js";

const line = (page) => field(page, "Dice to roll");
const stats = (page) => page.locator(".odds .stats");

const tally = (page) => page.getByTestId("observed");

/** Makes a bulk run of the dice in the line, and waits for its entry. */
async function rollTen(page, text) {
  await line(page).fill(text);
  await expect(page.getByText(`The odds of ${text}`, { exact: true })).toBeVisible();
  await button(page, "Roll 10").click();
  await expect(page.locator(".entries li").first()).toContainText(new RegExp(`${text}.*10 rolls`));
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
  await expect(page.locator(".entries li")).toHaveCount(2);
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
  await expect(page.locator(".entries li")).toHaveText([/1,000,000 rolls/]);
  await expect(page.getByTestId("observed")).toHaveText(/^1,000,000 rolls so far, mean 10\.(4[89]|5[012])/);
  await expect(page.locator(".observed")).toHaveCount(16);
});

test("past the budget it offers a labelled estimate, and long work can be cancelled", async ({ page }) => {
  await line(page).fill("400d100kh200");
  await expect(problem(page, "work budget")).toBeVisible();
  await button(page, "Work longer on the exact odds").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Estimate by simulation").click();
  const rolls = await numberIn(
    page.locator(".odds .caution"),
    /simulated estimate from ([\d,]+) rolls.*good to within/,
  );
  const mean = await numberIn(stats(page), /Mean([\d,.]+) ± /);
  // McDiarmid's inequality, at 1e-10: no die moves its roll by more than 99.
  const bound = 99 * Math.sqrt((400 * Math.log(2e10)) / (2 * rolls));
  expect(Math.abs(mean - meanOfHighest(200, 400, 100))).toBeLessThan(bound);
});

test("the gallery loads with a click", async ({ page }) => {
  await disclose(page, "Examples");
  await page.getByRole("button", { name: /Blades in the Dark/ }).click();
  await expect(page.locator(".odds .bars > div", { hasText: "critical" })).toBeVisible();
});

test("my rolls are tested face by face, and the page shows why they are fair", async ({ page }) => {
  await roll(page, "600d6kh1");
  await expect(page.getByTestId("total")).toBeVisible();
  await disclose(page, "Are my rolls fair?");
  await field(page, "Test").selectOption("d6");
  await expect(page.getByTestId("verdict")).toContainText("600 throws");
  await disclose(page, "Why these dice are fair");
  await expect(page.getByRole("row", { name: "1 to 4 43 of 256 42 of 252" })).toBeVisible();
  await field(page, "For a die with this many faces").fill("1000");
  await expect(page.getByRole("row", { name: "1 to 536 66 of 65,536 65 of 65,000" })).toBeVisible();
});

test("the odds of an earlier line are dimmed and labelled, and nothing acts on them", async ({ page }) => {
  await disclose(page, "Every outcome");
  await disclose(page, "Are my rolls fair?");
  for (const [text, why] of [
    ["2d6 +", ".reading .problem"],
    ["3d6>=12", ".reading .problem"],
    ["1000d1000kh500", ".odds .problem"],
  ]) {
    await line(page).fill("2d6");
    await expect(stats(page)).toContainText("Mean7.00");
    await expect(page.getByRole("row", { name: /^7 16\.7%/ })).toBeVisible();
    await expect(page.locator(".stale")).toHaveCount(0);
    await line(page).fill(text);
    await expect(page.locator(why)).toBeVisible();
    await expect(page.getByText("Out of date")).toHaveCount(3);
    await expect(page.locator(".odds [inert] .stats")).toBeVisible();
    await expect(page.locator(".odds [inert] button", { hasText: /^Roll 1,000$/ })).toBeVisible();
    await expect(button(page, "Download CSV")).toBeDisabled();
  }
});

test("the fairness chart draws the whole of its 95% range", async ({ page }) => {
  await disclose(page, "Test my own die");
  await choose(page, "Paste or load");
  await page.getByLabel(/^Throws: a list/).fill("1: 20\n2: 20\n3: 20\n4: 20\n5: 20\n6: 20");
  const figure = page.locator("figure", { hasText: "Throws of d6" });
  const [whiskers, bar] = [figure.locator(".whiskers"), figure.locator(".observed").first()];
  const box = (shape) => shape.evaluate((path) => ({ top: path.getBBox().y, height: path.getBBox().height }));
  const [range, sixth] = [await box(whiskers), await box(bar)];
  const drawnTop = (sixth.top + sixth.height - range.top) / sixth.height / 6;
  // 28 is the 97.5th percentile of the binomial distribution of 120 throws at 1/6.
  expect(drawnTop).toBeCloseTo(28 / 120, 3);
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
  await button(page, "Estimate by simulation").click();
  await expect(page.getByText("Estimated odds of")).toBeVisible();
  await button(page, "Roll 10").click();
  await button(page, "Roll 1000d1000kh500 again").click();
  await expect(tally(page)).toContainText("20 rolls so far");
  await expect(page.locator(".entries li")).toHaveCount(2);
  await disclose(page, "Are my rolls fair?");
  await expect(page.getByText("A test needs the exact odds")).toBeVisible();
  await page.reload();
  await button(page, "Roll 1000d1000kh500 again").first().click();
  await expect(page.locator(".entries li")).toHaveText([/10 rolls/, /10 rolls/, /10 rolls/]);
});

test("Cancel keeps the part of a bulk run that was rolled, and says so", async ({ page }) => {
  await line(page).fill("5000d2");
  await expect(stats(page)).toContainText("Mean7,500");
  await button(page, "Roll 1,000,000").click();
  await expect(tally(page)).toContainText("rolls so far");
  await button(page, "Cancel").click();
  const notice = page.getByText(/^Stopped after [\d,]+ of 1,000,000 rolls of 5000d2/);
  const [done] = (await notice.textContent()).match(/[\d,]+/);
  await expect(page.locator(".entries li")).toContainText(`· ${done} rolls`);
  await expect(tally(page)).toHaveText(new RegExp(`^${done} rolls so far`));
});

test("one worker answers for the chart, the table, the luck, the test and the CSV", async ({ page }) => {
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
  await disclose(page, "Are my rolls fair?");
  await expect(page.getByTestId("verdict")).toBeVisible();
  await disclose(page, "Every outcome");
  await downloaded(page, button(page, "Download CSV"));
  const jobs = await page.evaluate(() => [...window.asked.values()].map((names) => [...names].sort().join(" ")));
  expect(jobs).toEqual(["luck observed odds rows", "roll"]);
});
