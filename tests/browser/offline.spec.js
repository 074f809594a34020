import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { host, roll, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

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
  await expect(page.getByTestId("verdict")).toHaveText("ALICE");
});

test("an update waits for the old version's tabs to close, so none runs a mix", async ({ page, context }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const { address, close } = await host(folder);
  await page.goto(address);
  await controlled(page);
  const rewrite = (name, from, to) =>
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replace(from, to));
  rewrite("index.html", "<title>Longrun", "<title>Newer");
  rewrite("sw.js", /(index\.html.,revision:.)/, "$1newer");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await page.reload();
  await expect(page).toHaveTitle(/^Longrun/);
  await page.close();
  await expect(async () => {
    const tab = await context.newPage();
    const title = await tab.goto(address).then(() => tab.title());
    await tab.close();
    expect(title).toMatch(/^Newer/);
  }).toPass();
  close();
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
