import { cpSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { build } from "vite";
import { button, choose, host, roll, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const means = (page) => page.locator(".statistics");
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit every view works with the host gone", async ({ page }) => {
  const { address, close } = await host("dist");
  await page.goto(address);
  await controlled(page);
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await page.request.get(address + src)).ok()).toBe(true);
  close();
  await page.reload();
  await expect(page.locator(".leaders")).toContainText("102400");
  await page.getByRole("link", { name: "Dice" }).click();
  await roll(page, "3d1");
  await expect(page.getByTestId("total")).toHaveText("3");
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(means(page)).toContainText("7.00");
  await choose(page, "AnyDice");
  await expect(means(page)).toContainText("12.24");
  await choose(page, "Duel");
  await expect(page.locator(".verdict")).toHaveText("Alice is likelier to roll higher.");
  await button(page, "Italiano").click();
  await expect(page.getByRole("heading", { name: "Chi fa di più?" })).toBeVisible();
});

/** A host with its own copy of the site, and a page under its service worker. */
async function visitCopy(page, folder) {
  cpSync("dist", folder, { recursive: true });
  const site = await host(folder);
  await page.goto(site.address);
  await controlled(page);
  return site;
}

test("a page beside the app opens as itself", async ({ page }, info) => {
  const folder = info.outputPath("site");
  const { address, close } = await visitCopy(page, folder);
  writeFileSync(`${folder}/worksheet.html`, "<title>Worksheet</title>");
  await page.goto(`${address}worksheet.html`);
  await expect(page).toHaveTitle("Worksheet");
  close();
  await page.goto(`${address}?from=chat#/compare`);
  await expect(means(page)).toContainText("7.00");
});

test("the next build is announced, and waits for the old one's tabs to close", async ({ page, context }, info) => {
  const folder = info.outputPath("site");
  const { address, close } = await visitCopy(page, folder);
  await expect(page.getByRole("status")).toBeEmpty();
  // It takes the first build's place on the host, and its scripts have other names.
  const reword = { name: "reword", transform: (code) => code.replace("Which dice are better?", "Newer words") };
  await build({ logLevel: "error", plugins: [reword], build: { outDir: folder, emptyOutDir: true } });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByRole("status")).toContainText("A new version");
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(means(page)).toContainText("7.00");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("A new version");
  await expect(page.locator("main")).toContainText("Which dice are better?");
  await page.close();
  await expect(async () => {
    const tab = await context.newPage();
    await tab.goto(`${address}#/compare`);
    const heading = await tab.locator("main h2").first().textContent();
    await tab.close();
    expect(heading).toContain("Newer words");
  }).toPass();
  close();
  const offline = await context.newPage();
  await offline.goto(`${address}#/compare`);
  await expect(offline.locator("main")).toContainText(/Newer words.*Greatsword7\.00/);
  await expect(offline.getByRole("status")).toBeEmpty();
});

test("the security policy refuses another origin", async ({ browser, baseURL }) => {
  const other = await host("dist");
  const page = await browser.newPage();
  await page.goto(baseURL);
  const attempt = (address) =>
    fetch(address, { mode: "no-cors" }).then(
      () => "fetched",
      () => "refused",
    );
  expect([await page.evaluate(attempt, baseURL), await page.evaluate(attempt, other.address)]).toEqual([
    "fetched",
    "refused",
  ]);
  await page.close();
  other.close();
});
