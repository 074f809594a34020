import { expect } from "@playwright/test";
import init, { boardOdds, shufflePiles, simulate } from "longrun";
import { button, choose, disclose, field, figures, openBoard, problem, square, test } from "./support.js";

await init();
const rolls = (page) => page.getByTestId("rolls");
const leaders = (page, title) => page.locator(".top-three", { hasText: title });

test("a phone's first screen has the question, four tabs, few controls and no figure yet", async ({ page }) => {
  for (const width of [390, 360]) {
    await page.setViewportSize({ width, height: 664 });
    await openBoard(page);
    await page.evaluate("scrollTo(0, 0)");
    await expect(page.getByRole("heading", { name: "Which squares are landed on most?" })).toBeInViewport();
    await expect(page.getByRole("radio", { name: /Long run|From here|What to buy|Edit/ })).toHaveCount(4);
    const inView = await page
      .locator("a, button:not(.cell), input, select, summary")
      .evaluateAll((all) =>
        all.filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight),
      );
    expect(inView.length).toBeLessThanOrEqual(16);
    await expect(page.locator("main :disabled")).toHaveCount(0);
    expect((await page.locator(".cell b").allTextContents()).join("").trim()).toBe("");
  }
  await button(page, "One roll").click();
  await expect(page.locator(".cell b", { hasText: /\d/ })).toHaveCount(1);
});

test("it starts by itself, gathers speed, and stops at a billion rolls on the exact odds", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".narration")).toHaveText(/^Rolls \d+.* to /);
  await expect(page.locator(".token")).toBeVisible();
  await expect(rolls(page)).toHaveText("1,000,000,000", { timeout: 100_000 });
  await expect(leaders(page, "Simulated")).toContainText("Jail 6.2");
  await expect(leaders(page, "Exact")).toContainText("102400");
  await disclose(page, "All the figures");
  const rows = await figures(page);
  expect(rows.reduce((sum, row) => sum + Number(row[2]), 0)).toBe(1e9);
  // Over seven standard deviations.
  for (const row of rows) expect(Math.abs(row[5])).toBeLessThan(6e-5);
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(field(page, "Dice to roll")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "One roll").click();
  await expect(rolls(page)).toHaveText("1,000,000,001");
  await button(page, "Play").click();
  await expect(rolls(page)).not.toHaveText("1,000,000,001");
});

test("the buttons play exactly what they say, and a seed gives the library's counts", async ({ page }) => {
  await openBoard(page);
  await disclose(page, "For a classroom");
  await page.getByLabel("Seed").pressSequentially(" class ");
  for (const name of ["One roll", "+100", "+10,000"]) await button(page, name).click();
  await expect(rolls(page)).toHaveText("10,101");
  await expect(page.locator(".noise")).toContainText("Luck could still change");
  await disclose(page, "All the figures");
  const rows = await figures(page);
  expect(rows.map((row) => Number(row[2]))).toEqual(simulate({ seed: "class", rolls: 10_101 }).counts);
  await button(page, "Exact").click();
  await expect(page.locator("tbody tr").first()).toContainText("6.2422%");
});

test("a change of dice at full speed never mixes counts", async ({ page }) => {
  await page.goto("");
  await button(page, "Full speed").click();
  await expect(rolls(page)).toHaveText(/,.*,/);
  await disclose(page, "Settings");
  await field(page, "Dice: any expression with whole values").fill("d{40}");
  await expect(square(page, 0)).toHaveAccessibleName("Go 100.00%");
  await button(page, "One roll").click();
  await disclose(page, "All the figures");
  expect((await figures(page)).filter((row) => row[2] !== "0").map(([name]) => name)).toEqual(["Go"]);
});

test("wrong faces or dice get a message, and put the last answer out of date", async ({ page }) => {
  await openBoard(page);
  await field(page, "Faces per die").fill("4");
  await expect(leaders(page, "Exact")).toContainText("101524");
  for (const bad of ["0", "1.5", "", "1001"]) {
    await field(page, "Faces per die").fill(bad);
    await expect(problem(page, "from 2 to 1,000")).toBeVisible();
    await expect(page.locator(".in-sight")).toContainText("Out of date");
    await expect(button(page, "Play")).toBeDisabled();
  }
  await disclose(page, "Settings");
  await field(page, "Dice: any expression with whole values").fill("d6/2");
  await disclose(page, "Settings");
  await expect(problem(page, "whole numbers")).toBeInViewport();
  await expect(page.locator(".in-sight")).toContainText("Out of date");
  await field(page, "Faces per die").fill("4");
  await expect(page.locator(".stale")).toHaveCount(0);
  await expect(leaders(page, "Exact")).toContainText("101524");
});

test("without WebAssembly it says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(problem(page, "no WebAssembly")).toBeVisible();
});

test("a failed worker is reported, its counts stay, and the page recovers", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  await page.goto("");
  await expect(problem(page, "worker failed")).toBeVisible();
  await button(page, "Try again").click();
  await button(page, "Pause").click();
  await button(page, "Reset").click();
  await button(page, "One roll").click();
  await expect(rolls(page)).toHaveText("1");
  await page.evaluate(() => addEventListener("error", (event) => event.preventDefault()));
  for (const worker of page.workers()) {
    const closed = worker.waitForEvent("close");
    await worker.evaluate(() => setTimeout(() => self.reportError(new Error("broken on purpose")), 50));
    await closed;
  }
  await button(page, "One roll").click();
  await expect(problem(page, "Reset starts a new run")).toBeVisible();
  await expect(rolls(page)).toHaveText("1");
  await button(page, "Reset").click();
  await expect(problem(page, "worker failed")).toBeHidden();
});

test("names, heat, arrivals and a pinned difference", async ({ page }) => {
  await openBoard(page, "heat=exact");
  await disclose(page, "Settings");
  for (const [edition, name] of [
    ["UK", "Mayfair"],
    ["Italian", "Parco della Vittoria"],
    ["Codes", "H2"],
  ]) {
    await field(page, "Square names").selectOption({ label: edition });
    await expect(square(page, 39)).toHaveAccessibleName(`${name} 2.62%`);
  }
  const ways = page.locator("figure", { hasText: "How tokens get to JAIL" });
  for (const way of ["just visiting", "Sent by G2J", "Chance: go to jail", "Too many doubles"])
    await expect(ways).toContainText(way);
  await button(page, "Pin these odds").click();
  await field(page, "In jail").selectOption("wait");
  const change = boardOdds({ rules: { leaveJail: "wait" } }).probabilities[10] - boardOdds().probabilities[10];
  await expect(square(page, 10)).toHaveAccessibleName(`JAIL +${(100 * change).toFixed(2)}`);
});

test("real piles show their order and their own long run", async ({ page }) => {
  await openBoard(page, "seed=s");
  await disclose(page, "Settings");
  await button(page, "Shuffle").click();
  await expect(page.locator(".pile li")).toHaveCount(32);
  await expect(page.getByText("Furthest from the textbook odds")).toBeVisible();
  await disclose(page, "All the figures");
  const [[, , , , exact]] = await figures(page);
  expect(Number(exact)).toBeCloseTo(boardOdds({ piles: shufflePiles({ seed: "s/piles/0" }) }).probabilities[0], 10);
});

test("the odds from here and the rents own the heat while they are the question", async ({ page }) => {
  await openBoard(page, "preset=official");
  await choose(page, "From here");
  await field(page, "The token is on").selectOption("0");
  await choose(page, "Rolls");
  await expect(page.locator(".heat-legend")).toContainText("standing here after 1 roll");
  await expect(square(page, 6)).toHaveAccessibleName("Oriental Avenue 13.9%");
  await button(page, "Spread").click();
  await expect(page.locator(".heat-legend")).toContainText(/after ([2-9]|\d\d) rolls/);
  await choose(page, "What to buy");
  await expect(square(page, 39)).toHaveAccessibleName("Boardwalk 36.76");
  await expect(
    page.locator("figure", { hasText: "quickest to pay back" }).locator("svg.ranked > g").first(),
  ).toContainText("Orange");
  await choose(page, "Long run");
  await choose(page, "Exact");
  await expect(square(page, 10)).toHaveAccessibleName("Jail 6.22%");
});

test("a classroom can hide the answer, and draw 30 runs", async ({ page }) => {
  await openBoard(page, "heat=exact");
  await disclose(page, "For a classroom");
  await disclose(page, "Many runs at once");
  await expect(page.locator(".run.faint")).toHaveCount(30);
  await page.getByLabel("Hide the exact answer").check();
  await expect(page.locator("main")).not.toContainText(/6\.24|102400|3\.62/);
  await expect(page.locator(".funnel")).toHaveCount(0);
  await button(page, "Reveal the exact answer").click();
  await expect(leaders(page, "Exact")).toContainText("6.24%");
});
