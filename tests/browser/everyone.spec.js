// Phones, keyboards, screen readers, locales and other browsers.

import { expect } from "@playwright/test";
import axe from "axe-core";
import init, { simulate } from "longrun";
import { firefoxPath, launchFirefox } from "./firefox.js";
import { button, openBoard, roll, square, test } from "./support.js";

const VIEWS = {
  board: (page) => openBoard(page).then(() => button(page, "+10,000").click()),
  race: (page) => openBoard(page, "preset=snakes").then(() => button(page, "+10,000").click()),
  dice: (page) => page.goto("#/dice").then(() => roll(page, "6d6!ro1dl2>=4")),
  pair: (page) =>
    page
      .goto("#/dice")
      .then(() => roll(page, 'let (a, b) = (0, 0) while a < 3 do (a + d2, b + count(d{"★", "no"}, "★")) in (a, b)')),
  sweep: (page) =>
    page
      .goto("#/compare")
      .then(() => button(page, "Try two attacks").click())
      .then(() => page.locator(".crossings").waitFor()),
  compare: (page) => page.goto("#/compare").then(() => page.getByTestId("verdict").waitFor()),
};

async function openEverything(page) {
  await page.locator("figure").first().waitFor();
  const closed = page.locator("details:not([open]) > summary");
  while ((await closed.count()) > 0) await closed.first().click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
}

for (const [name, open] of Object.entries(VIEWS)) {
  for (const [colorScheme, width] of [
    ["light", 1440],
    ["dark", 1440],
    ["light", 360],
    ["dark", 360],
  ]) {
    test(`${name}, ${colorScheme}, ${width} px: no axe violation and no sideways scrolling`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 800 });
      await open(page);
      await openEverything(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual(
        [],
      );
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    });
  }

  test(`${name}: controls fit a finger`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    await open(page);
    await openEverything(page);
    // The squares are as large as the board allows, and a list offers them too.
    const controls = page.locator(
      "button:not(.cell), a, select, summary, .button, .switch, .segmented label, input:not([type])",
    );
    const small = (all) =>
      all
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 40)
        .map((control) => control.outerHTML);
    expect(await controls.evaluateAll(small)).toEqual([]);
  });
}

test("the board works by keyboard, and only rolls that were asked for are announced", async ({ page }) => {
  await page.goto("");
  await expect(page.getByTestId("rolls")).toHaveText(/\d\d/);
  await expect(page.locator("[aria-live]")).toHaveText("");
  for (let stop = 0; stop < 6; stop++) await page.keyboard.press("Tab");
  await expect(square(page, 10)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("How tokens get to St. Charles Place")).toBeVisible();
  await button(page, "One roll").press("Enter");
  await expect(page.locator("[aria-live]")).toHaveText(/^Rolls \d+/);
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("numbers follow the locale", async ({ page }) => {
    await openBoard(page, "heat=exact");
    await button(page, "+10.000").click();
    await expect(page.getByTestId("rolls")).toHaveText("10.000");
    await expect(square(page, 10)).toContainText(/6,24\s%/);
  });
});

test("Firefox gives the same counts for a seed, and rolls dice", async ({ baseURL }) => {
  test.skip(!firefoxPath, "Firefox is not installed.");
  await init();
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const press = (text) => page.locator(`button::-p-text("${text}")`).click();
    const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
    await page.setViewport({ width: 1440, height: 900 });
    await page.goto(`${baseURL}#/board?v=1&seed=fox`);
    await expect.poll(() => texts("[data-testid=rolls]")).toEqual(["0"]);
    await press("+10,000");
    const shares = simulate({ seed: "fox", rolls: 10_000 }).counts.map((count) => `${(count / 100).toFixed(2)}%`);
    await expect.poll(() => texts(".cell b")).toEqual(shares);
    await page.evaluate('location.hash = "#/dice?v=1&text=3d1"');
    await page.locator("form.line button").click();
    await expect.poll(() => texts(".total b, .entries li > b")).toEqual(["3", "3"]);
  } finally {
    await browser.close();
  }
});
