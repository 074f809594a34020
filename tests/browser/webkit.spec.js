// Each view's main job in WebKit, which is the engine of every iPhone.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";
import { host, linkTo } from "./support.js";
import { hasWebKit, launchWebKit } from "./webkit.js";

test.skip(!hasWebKit, "WebKit is not installed.");
// One browser serves them all, since it is slow to start.
test.describe.configure({ mode: "default" });

let site;
let webKit;
let driver;

test.beforeAll(async () => {
  [site, webKit] = await Promise.all([host("dist"), launchWebKit()]);
  driver = webKit.driver;
  await driver.manage().window().setRect({ width: 1200, height: 900 });
});

test.afterAll(async () => {
  site.close();
  await webKit.close();
});

async function open(fragment, address = site.address) {
  await driver.get("about:blank");
  await driver.get(address + fragment);
}

const find = (locator) => driver.wait(until.elementLocated(locator), 30_000, `Nothing is at ${locator}.`, 50);
const named = (text) => `//*[self::button or self::label or self::h2][normalize-space() = "${text}"]`;
const pick = async (label, path) => (await find(By.xpath(`${named(label)}//input`))).sendKeys(resolve(path));

async function press(text) {
  const control = await find(By.xpath(named(text)));
  await driver.executeScript((control) => control.scrollIntoView({ block: "center" }), control);
  await control.click();
}

async function type(selector, ...keys) {
  const box = await find(By.css(selector));
  await driver.executeScript((box) => box.select(), box);
  await box.sendKeys(...keys);
}

const textOf = (selector) => driver.executeScript((at) => document.querySelector(at)?.textContent ?? "", selector);
const shows = (selector, pattern) => expect.poll(() => textOf(selector), { intervals: [100] }).toMatch(pattern);

test("the board runs, shows its figures, and runs on after Back with no unhandled rejection", async () => {
  await open("#/board");
  await press("Full speed");
  await shows("[data-testid=rolls]", /,.*,/);
  await press("Pause");
  await shows(".leaders", /Simulated.*Jail 6\.\d\d%.*Exact 102400Jail 6\.24%/);
  await driver.executeScript(() => {
    window.rejections = [];
    addEventListener("unhandledrejection", ({ reason }) => window.rejections.push(String(reason)));
  });
  await driver.get(`${site.address}manual/index.html`);
  await driver.navigate().back();
  await press("Reset");
  await press("One roll");
  await shows("[data-testid=rolls]", /^1$/);
  // The list is still there only if the page came from the back-forward cache.
  expect(await driver.executeScript(() => window.rejections)).toEqual([]);
});

test("Dice rolls and shows the odds", async () => {
  await open("#/dice");
  await type(".line textarea", "3d4+100", Key.ENTER);
  await shows("[data-testid=total]", /^1(0[3-9]|1[0-2])$/);
  await shows(".odds .stats", /Mean107\.50/);
  await shows(".entry", /3d4\+100/);
});

test("a real die is tested from pasted throws, and from a workbook", async () => {
  await open("#/dice");
  await shows(".odds .stats", /Mean7\.00/);
  for (const name of ["Are the dice fair?", "Test my own die", "Paste or load"]) await press(name);
  await type(".more textarea", "2 3 4 5 6 6 6 6 6 6 ".repeat(5));
  await shows("[data-testid=verdict]", /Unlikely if fair.*50 throws/);
  await pick("Load a file", "tests/data/throws.xlsx");
  await shows("[data-testid=verdict]", /120 throws/);
});

test("Compare solves entries and an AnyDice program, and a link with data is copied", async () => {
  await open(linkTo("compare", { entries: [{ name: "Club", text: "d4" }] }));
  await shows(".statistics", /Club2\.50/);
  await press("AnyDice");
  await shows(".statistics", /10\.50.*12\.24/);
  await type(".lines-editor textarea", "output 2d8");
  await shows(".statistics", /9\.00/);
  await press("Copy link");
  await shows(".notice", /Link copied/);
  const link = await driver.getCurrentUrl();
  expect(link).toContain("&data=");
  await type(".lines-editor textarea", Key.chord(Key.CONTROL, "v"));
  await expect.poll(() => driver.executeScript(() => document.querySelector("textarea").value)).toBe(link);
});

test("the single file imports a backup from disk", async () => {
  await open("#/dice", pathToFileURL("dist/longrun.html").href);
  await pick("Import", "tests/stored/backup-1.json");
  await shows(".notice", /Imported 6 records/);
});
