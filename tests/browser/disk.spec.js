// The files that people open with a double click.

import { copyFileSync, mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { firefoxPath, launchFirefox } from "./firefox.js";
import { button, downloaded, roll, stored, test, upload } from "./support.js";

/** A copy with no other file beside it. */
function alone({ outputDir }) {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync("dist/longrun.html", `${outputDir}/longrun.html`);
  return pathToFileURL(`${outputDir}/longrun.html`).href;
}

test("the single file plays, rolls, compares and keeps its history, and fetches nothing", async ({ page }, info) => {
  const address = alone(info);
  const fetched = new Set();
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || fetched.add(request.url().split("#")[0]));
  await page.goto(address);
  await expect(page.getByTestId("rolls")).toHaveText(/[1-9]/);
  expect(await page.locator("h1 img").evaluate((icon) => icon.naturalWidth)).toBeGreaterThan(0);
  await expect(page.getByText("works only from a web server")).toBeHidden();
  const image = await downloaded(page, page.getByRole("button", { name: /image|PNG/i }).first());
  expect(image.subarray(1, 4).toString()).toBe("PNG");
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.locator("main")).toContainText("%");
  await page.getByRole("link", { name: "Dice" }).click();
  await roll(page, "7d1");
  await expect(page.getByTestId("total")).toHaveText("7");
  await upload(page, "Import", stored("backup-1.json"));
  await expect(page.getByText("Imported 6 records")).toBeVisible();
  await page.reload();
  await expect(button(page, "Roll 7d1 again")).toBeVisible();
  expect([...fetched]).toEqual([address]);
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern.
test("the single file works in Firefox", async ({}, info) => {
  test.skip(!firefoxPath, "Firefox is not installed");
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const shows = (selector, pattern) =>
      expect.poll(() => page.evaluate((s) => document.querySelector(s)?.textContent ?? "", selector)).toMatch(pattern);
    await page.goto(alone(info));
    await shows("[data-testid=rolls]", /[1-9]/);
    await page.evaluate(() => location.assign("#/dice?v=1&text=7d1"));
    await shows(".history h2", /0 entries/);
    await page.locator("button::-p-text(Roll)").click();
    await shows("[data-testid=total]", /^7$/);
    // Reads wait for earlier writes, so the roll is stored once this one ends.
    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
      const { target } = await done(indexedDB.open("longrun"));
      await done(target.result.transaction("rolls").objectStore("rolls").count());
    });
    await page.reload();
    await shows(".entries", /7d1/);
  } finally {
    await browser.close();
  }
});

for (const file of ["index.html", "dist/index.html"]) {
  test(`${file} says what to open instead`, async ({ page }) => {
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByText("Open longrun.html instead")).toBeVisible();
  });
}

test("a served page does not", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByTestId("rolls")).toBeVisible();
  await expect(page.getByText("Open longrun.html instead")).toBeHidden();
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("the single file holds the catalogue", async ({ page }, info) => {
    await page.goto(alone(info));
    await expect(page.getByRole("link", { name: "Dadi" })).toBeVisible();
  });
});

test("the footer leads to the manual and the licences, which the single file holds itself", async ({ page }, info) => {
  for (const address of [alone(info), ""]) {
    await page.goto(address);
    const [notices] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByRole("link", { name: "Licences" }).click(),
    ]);
    await expect(notices.locator("body")).toContainText("wasm-bindgen");
  }
  await page.getByRole("link", { name: "Manual" }).click();
  await expect(page.getByRole("heading", { name: "What it does" })).toBeVisible();
});
