// Phones, keyboards, screen readers, locales and other browsers.

import { expect } from "@playwright/test";
import init, { simulate } from "longrun";
import { openEditor, openWith, startBlank } from "./board-support.js";
import { englishOn } from "./english.js";
import { firefoxPath, launchFirefox } from "./firefox.js";
import { button, choose, disclose, field, linkTo, roll, square, test, violations } from "./support.js";

async function play(page, preset) {
  await openWith(page, { preset, seed: "s" });
  await button(page, "+10,000").click();
  await expect(page.getByTestId("rolls")).toHaveText("10,000");
  await button(page, "One roll").click();
}

async function rolled(page, text) {
  await page.goto("#/dice");
  await roll(page, text);
  await page.locator(".entry").first().waitFor();
}

const shownAt = (link, selector) => (page) => page.goto(link).then(() => page.locator(selector).first().waitFor());

const VIEWS = {
  "long run": (page) => play(page, "euler84"),
  race: (page) => play(page, "goose"),
  "from here": shownAt(linkTo("board", { question: "fromHere", preset: "official", from: 10, inJail: true }), "figure"),
  "who will win": shownAt(linkTo("board", { question: "fromHere", preset: "colours", whoWins: true }), ".players b"),
  "what to buy": shownAt(linkTo("board", { question: "buy", preset: "italy" }), "figure"),
  "next step": shownAt(
    linkTo("board", { question: "buy", preset: "italy", nextStep: true, holdings: [{ square: 16, buildings: 0 }] }),
    "[data-testid=next-step]",
  ),
  editor: (page) => openEditor(page).then(() => square(page, 1).click()),
  async "race building"(page) {
    await openEditor(page, { preset: "snakes" });
    await startBlank(page, "A race", 20);
    await field(page, "The board's name").fill("Gara");
    await button(page, "Add a ladder or snake").click();
    for (const end of [4, 12]) await square(page, end).click();
  },
  dice: (page) => rolled(page, "6d6!ro1dl2>=4"),
  async "a pair, and a sheet"(page) {
    await rolled(page, 'let (a, b) = (0, 0) while a < 3 do (a + d2, b + count(d{"★", "no"}, "★")) in (a, b)');
    await disclose(page, "Are the dice fair?");
    await choose(page, "Test my own die");
    await choose(page, "Paste or load");
    await page.getByLabel(/^Throws: a list/).fill("Faccia,Volte\n1,9\n2,12\n3,8\n4,11\n5,10\n6,10");
    await page.getByTestId("verdict").waitFor();
  },
  async "saved sets"(page) {
    // A natural 20, but for one time in a hundred billion.
    await rolled(page, "500d20kh1+5; d8+2");
    await button(page, "Roll critical damage").waitFor();
    await page.getByRole("button", { name: /^Save this roll/ }).click();
    await field(page, "Name for this roll").fill("Spada");
    await field(page, "Set (optional)").fill("Ranger");
    await page.keyboard.press("Enter");
    await button(page, "Edit").click();
  },
  async lesson(page) {
    await page.goto(linkTo("dice", { lesson: true }));
    await button(page, "+10,000").click();
    await expect(page.getByTestId("rolls")).toHaveText("10,000");
  },
  "side by side": shownAt("#/compare", ".matrix"),
  variation: shownAt(
    linkTo("compare", {
      entries: [
        { name: "A", text: "d20 + 4 + 0 * n" },
        { name: "B", text: "(n)d6" },
      ],
      shared: "let n = 3",
      sweep: { name: "n", from: 1, to: 6, step: 1 },
    }),
    ".crossings",
  ),
  duel: shownAt(linkTo("compare", { question: "duel" }), ".verdict"),
  AnyDice: shownAt(
    linkTo("compare", { question: "anydice", program: { text: "loop N over {1..3} { output Nd6 }" } }),
    ".statistics",
  ),
};

async function openEverything(page) {
  const closed = page.locator("details:not([open]) > summary");
  // A panel's code is fetched when it opens, and may hold further panels.
  await expect(async () => {
    await closed.evaluateAll((all) => all.map((summary) => summary.click()));
    const unfilled = page.locator("details:not([open], :has(> :not(summary))), details > .stack:empty, progress");
    expect(await unfilled.count()).toBe(0);
  }).toPass({ intervals: [100], timeout: 30_000 });
}

async function expectSound(page, colorScheme, width) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  const where = `${colorScheme}, ${width} px`;
  await expect.poll(() => page.evaluate("document.documentElement.scrollWidth"), where).toBe(width);
  expect.soft(await violations(page), where).toEqual([]);
}

/** The squares are as large as the board allows, and a list offers them too. */
const tooSmallForAFinger = (page) =>
  page
    .locator("button:not(.cell), a, select, summary, .button, .switch, .segmented label, input:not([type])")
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 40).map((one) => one.outerHTML),
    );

/** An iPhone zooms in on a field whose text is under 16 px. */
const fieldsThatZoom = (page) =>
  page
    .locator("textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file], [type=color])")
    .evaluateAll((all) =>
      all.filter((one) => Number.parseFloat(getComputedStyle(one).fontSize) < 16).map((one) => one.outerHTML),
    );

/** Squares and radios are reached by the arrows, from the one among them that Tab stops at. */
async function missedByTab(page) {
  const controls =
    "a, button:not(.cell), .cell[tabindex='0'], input:not([type=radio]), :checked, select, textarea, summary";
  const missed = await page.locator(controls).evaluateAll((all) => {
    window.missed = new Set(all.filter((one) => one.checkVisibility() && !one.matches(":disabled, option")));
    addEventListener("focusin", ({ target }) => window.missed.delete(target));
    return window.missed.size;
  });
  await page.locator("header a").first().focus();
  for (let round = 0; round < 3 && (await page.evaluate("missed.size")) > 0; round++) {
    await Promise.all(Array.from({ length: missed }, () => page.keyboard.press("Tab")));
  }
  // Cancel comes and goes with slow work.
  return page.evaluate("[...missed].filter((one) => one.isConnected).map((one) => one.outerHTML)");
}

for (const [name, open] of Object.entries(VIEWS)) {
  test(`${name}: axe, the keyboard and a phone, light and dark, in both languages`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
    await openEverything(page);
    await expectSound(page, "light", 1440);
    expect.soft(await missedByTab(page)).toEqual([]);
    await expectSound(page, "dark", 360);
    expect.soft(await tooSmallForAFinger(page)).toEqual([]);
    expect.soft(await fieldsThatZoom(page)).toEqual([]);

    await button(page, "Italiano").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    await openEverything(page);
    await expectSound(page, "light", 360);
    await expectSound(page, "dark", 1440);
    expect(await englishOn(page)).toEqual([]);
  });
}

test("the board works by keyboard, and only rolls that were asked for are announced", async ({ page }) => {
  await page.goto("");
  await expect(page.getByTestId("rolls")).toHaveText(/[2-9]/);
  await expect(page.locator("[aria-live]")).toHaveText("");
  await page.getByRole("radio", { name: "Long run" }).press("Tab");
  await expect(square(page, 10)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("How tokens get to St. Charles Place")).toBeVisible();
  await button(page, "One roll").press("Enter");
  await expect(page.locator("[aria-live]")).toHaveText(/^Rolls \d+/);
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("numbers follow the locale", async ({ page }) => {
    await openWith(page, { heat: "exact", seed: "s" });
    await button(page, "+10.000").click();
    await expect(page.getByTestId("rolls")).toHaveText("10.000");
    await expect(square(page, 10)).toContainText(/6,24\s%/);
  });
});

test("a system's language that is no language tag leaves the page in English", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { language: { value: "C" }, languages: { value: ["C"] } }),
  );
  await page.goto("");
  await expect(page.locator(".leaders")).toContainText("Jail 6.24%");
  await page.getByRole("link", { name: "Dice" }).click();
  await roll(page, "1000d1");
  await expect(page.locator(".entry > b")).toHaveText("1,000");
});

test("Firefox gives the same counts for a seed, and rolls dice", async ({ baseURL }) => {
  test.skip(!firefoxPath, "Firefox is not installed.");
  await init();
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const press = (text) => page.locator(`button::-p-text("${text}")`).click();
    const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent.trim()));
    await page.setViewport({ width: 1440, height: 900 });
    await page.goto(`${baseURL}#/board?v=1&seed=fox`);
    await expect.poll(() => texts("[data-testid=rolls]")).toEqual(["0"]);
    await press("+10,000");
    const shares = simulate({ seed: "fox", rolls: 10_000 }).counts.map((count) =>
      count ? `${(count / 100).toFixed(2)}%` : "",
    );
    await expect.poll(() => texts(".cell b")).toEqual(shares);
    await page.evaluate('location.hash = "#/dice?v=1&text=3d1"');
    await page.locator(".line button.primary").click();
    await expect.poll(() => texts(".total b, .entry > b")).toEqual(["3", "3"]);
  } finally {
    await browser.close();
  }
});
