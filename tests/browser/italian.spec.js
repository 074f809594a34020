// The page in Italian, and the switch between languages.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import axe from "axe-core";
import { looksEnglish } from "./english.js";
import { button, choose, disclose, field, host, problem, square, test } from "./support.js";

const ITALIAN_SCRIPT = /\/it-[\w-]+\.js$/;
const html = (page) => page.locator("html");

async function roll(page, text) {
  await field(page, "Dadi da lanciare").fill(text);
  await field(page, "Dadi da lanciare").press("Enter");
}

async function play(page, query) {
  await page.goto(`#/board?v=1&seed=classe&${query}`);
  await button(page, "+10.000").click();
  await expect(page.getByTestId("rolls")).toHaveText("10.000");
  await button(page, "Un lancio").click();
}

const ask = (page, question) => page.goto(`#/board?v=1&question=${question}`).then(() => square(page, 1).click());

const VIEWS = {
  board: (page) => play(page, ""),
  goose: (page) => play(page, "preset=goose"),
  "from here": (page) => ask(page, "fromHere"),
  buy: (page) => ask(page, "buy"),
  edit: (page) => ask(page, "edit"),
  dice: (page) => page.goto("#/dice").then(() => roll(page, "6d6!ro1dl2>=4")),
  compare: (page) => page.goto("#/compare").then(() => page.getByTestId("verdict").waitFor()),
};

/** All that is shown or read out, but for dice texts and the games' own titles. */
function sentencesOnPage() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("code, .code, .gallery small")) texts.push(data);
  }
  const spoken = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  return [...texts, ...spoken];
}

test.describe("in an Italian browser", () => {
  test.use({ locale: "it-IT" });

  for (const [name, open] of Object.entries(VIEWS)) {
    test(`${name}: no English, no axe violation and no sideways scrolling on a phone`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.setViewportSize({ width: 360, height: 800 });
      await open(page);
      const closed = page.locator("details:not([open]) > summary");
      while ((await closed.count()) > 0) await closed.first().click();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      expect((await page.evaluate(sentencesOnPage)).filter(looksEnglish)).toEqual([]);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    });
  }

  test("squares have their Italian names, unless a link says otherwise", async ({ page }) => {
    await page.goto("");
    await expect(html(page)).toHaveAttribute("lang", "it");
    await expect(page).toHaveTitle(/probabilità/);
    await expect(square(page, 39)).toHaveAccessibleName(/Parco della Vittoria/);
    await page.goto("#/board?v=1&preset=goose");
    await expect(square(page, 6)).toHaveAccessibleName(/Il ponte/);
    await page.goto("#/board?v=1");
    await disclose(page, "Impostazioni");
    await field(page, "Nomi delle caselle").selectOption({ label: "Statunitensi" });
    await expect(page).toHaveURL(/names=us/);
    await page.reload();
    await expect(square(page, 39)).toHaveAccessibleName(/Boardwalk/);
  });

  test("a download has an Italian name, headings and numbers", async ({ page }) => {
    await page.goto("#/dice?v=1&text=d4");
    await disclose(page, "Tutti gli esiti");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Scarica il CSV").click()]);
    expect(download.suggestedFilename()).toBe("probabilità-di-d4.csv");
    expect(readFileSync(await download.path(), "utf8")).toContain("esito;esattamente;almeno;al più;uno su;");
    expect(readFileSync(await download.path(), "utf8")).toContain("\n1;0,25;1;0,25;4;1;4\n");
  });

  test("an error from a worker is in Italian, and follows the switch", async ({ page }) => {
    await page.goto("#/board?v=1");
    await disclose(page, "Impostazioni");
    await field(page, "Dadi: qualsiasi espressione a valori interi").fill("d6/0");
    await expect(problem(page, "I dadi: Qui si divide per zero.")).toBeVisible();
    await button(page, "EN: English").click();
    await expect(problem(page, "The dice: This divides by zero.")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("link", { name: "Board" })).toBeVisible();
  });

  test("if the Italian cannot be fetched, the page opens in English and says so", async ({ page }) => {
    await page.route(ITALIAN_SCRIPT, (route) => route.abort());
    await page.goto("");
    await expect(page.getByText("That language could not be fetched.")).toBeVisible();
    await expect(square(page, 39)).toHaveAccessibleName(/Boardwalk/);
    await expect(html(page)).toHaveAttribute("lang", "en");
  });
});

test("the switch works by keyboard, keeps the run, and is remembered", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => ITALIAN_SCRIPT.test(request.url()) && fetched.push(request.url()));
  await page.goto("#/board?v=1&seed=classe");
  await button(page, "+10,000").click();
  await expect(page.getByTestId("rolls")).toHaveText("10,000");
  await choose(page, "Exact");
  expect(fetched).toEqual([]);

  await button(page, "IT: Italiano").press("Enter");
  await expect(button(page, "EN: English")).toBeFocused();
  await expect(html(page)).toHaveAttribute("lang", "it");
  await expect(page.getByTestId("rolls")).toHaveText("10.000");
  await expect(square(page, 10)).toContainText("6,24%");
  expect((await page.evaluate(sentencesOnPage)).filter(looksEnglish)).toEqual([]);
  expect(fetched).toHaveLength(1);

  await page.reload();
  await expect(page.getByRole("link", { name: "Tabellone" })).toBeVisible();
});

test("a roll, its history and a comparison follow the switch", async ({ page }) => {
  await page.goto("#/compare");
  await page.getByTestId("verdict").waitFor();
  await page.getByRole("link", { name: "Dice" }).click();
  await button(page, "Roll").click();
  await page.locator(".entries li").waitFor();
  await button(page, "IT: Italiano").click();
  await expect(page.getByText("lancia quattro d6, scarta il più basso")).toBeVisible();
  const shown = await page.evaluate(sentencesOnPage);
  expect(shown.filter(looksEnglish)).toEqual([]);
  await page.getByRole("link", { name: "Confronta" }).click();
  await expect(field(page, "Nome della voce 1")).toHaveValue("Spadone");
  await expect(page.getByText("Greatsword")).toHaveCount(0);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit in English, the Italian works with the host gone", async ({ page }) => {
    const { address, close } = await host("dist");
    await page.goto(`${address}#/dice`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    close();
    await page.reload();
    await button(page, "IT: Italiano").click();
    await roll(page, "3d1");
    await expect(page.getByTestId("total")).toHaveText("3");
  });
});
