// Rolls of very many dice, and histories of very many rolls.

import { expect } from "@playwright/test";
import { firefoxPath, launchFirefox } from "./firefox.js";
import { button, downloaded, problem, roll, stored, storedCount, test, upload } from "./support.js";

const exported = async (page) => JSON.parse(await downloaded(page, button(page, "Export")));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("a million dice are shown, stored, exported and imported whole", async ({ page }) => {
  test.slow();
  await page.goto("#/dice");
  await roll(page, "1000000d6");
  await expect(page.locator(".tray")).toContainText("999,880", { timeout: 120_000 });
  await expect.poll(() => storedCount(page, "rolls")).toBe(1);
  await page.reload();
  const file = await downloaded(page, button(page, "Export"));
  const backup = JSON.parse(file);
  const [{ value, dice }] = backup.rolls;
  expect([backup.format, dice.values.length, sum(dice.values)]).toEqual([3, 1e6, value]);
  await button(page, "Clear").click();
  await expect(page.locator(".entry")).toHaveCount(0);
  await upload(page, "Import", file);
  await expect(page.getByText("Imported 1 record")).toBeVisible({ timeout: 120_000 });
  await page.reload();
  await expect(page.locator(".entry")).toHaveCount(1);
  expect((await downloaded(page, button(page, "Export"))).equals(file)).toBe(true);
});

test("packing keeps each die's faces, fates and label", async ({ page }) => {
  await page.goto("#/dice");
  const die = (_, index) => ({
    die: "d6",
    faces: index % 3 ? [1 + (index % 6)] : [1, 6],
    value: index % 3 ? 1 + (index % 6) : 6,
    fates: index % 3 ? [] : ["rerolled"],
    ...(index % 5 === 0 && { label: "fire" }),
  });
  const dice = Array.from({ length: 1500 }, die);
  const rolls = [{ id: "a", time: 0, text: "1500d6ro1", value: 0, dice }];
  await upload(page, "Import", JSON.stringify({ longrun: "backup", format: 1, rolls, saved: [], boards: [] }));
  await expect(page.getByText("Imported 1 record")).toBeVisible();
  const { stories, storyIndices, values } = (await exported(page)).rolls[0].dice;
  expect(values.map((value, place) => ({ faces: [value], value, ...stories[storyIndices[place]] }))).toEqual(dice);
  expect(String(await downloaded(page, button(page, "CSV"))).match(/d6: /g)).toHaveLength(1500);
});

test("a format 2 export opens whole, unless its columns disagree", async ({ page }) => {
  await page.goto("#/dice");
  for (const wrong of ["[0, 1]", "[0, 1, 3]", "[0, 1, 1.5]"]) {
    await upload(page, "Import", stored("backup-2.json").replace("[0, 1, 2]", wrong));
    await expect(problem(page, "roll number 1 is damaged")).toBeVisible();
  }
  await upload(page, "Import", stored("backup-2.json"));
  await page.getByRole("button", { name: /^3d6ro1dl1/ }).click();
  const dice = page.locator("dialog .die");
  await expect(dice).toHaveCount(3);
  const names = await dice.evaluateAll((all) => all.map((die) => die.ariaLabel));
  expect(names).toEqual([expect.stringMatching(/^d6: 6 \(rerolled/), "d6: 2 (dropped)", "d6: 5"]);
  await page.keyboard.press("Escape");
  expect((await exported(page)).rolls).toEqual(JSON.parse(stored("backup-2.json")).rolls);
});

test("an import keeps unusual texts and keys", async ({ page }) => {
  const backup = `{"longrun":"backup","format":1,"rolls":[],"saved":[{"id":"a","name":"😀 \\ud83d è\\n","text":"d6"}],
    "boards":[{"id":"b","board":{"format":1,"squares":[{},{}],"decks":{"__proto__":[{}]}}}]}`;
  await page.goto("#/dice");
  await upload(page, "Import", backup);
  await expect(page.getByText("Imported 2 records")).toBeVisible();
  expect(String(await downloaded(page, button(page, "Export")))).toBe(
    JSON.stringify({ ...JSON.parse(backup), format: 3, comparisons: [], taps: [] }),
  );
});

test("Firefox scrolls to the middle and the end of 400,000 entries", async ({ baseURL }) => {
  test.skip(!firefoxPath, "Firefox is not installed");
  test.slow();
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    await page.goto(`${baseURL}#/dice`);
    await page.waitForSelector(".history", { timeout: 0 });
    // As from another tab, which spares the minutes that storing them would take.
    await page.evaluate(() => {
      const entry = (_, index) => ({ id: `${index}`, time: index, text: "d6", value: `#${index}`, dice: [] });
      new BroadcastChannel("longrun rolls").postMessage({ put: Array.from({ length: 400_000 }, entry) });
    });
    await page.waitForSelector(".entry", { timeout: 0 });
    const lastInSight = (share) =>
      page.$eval(
        ".entries",
        (list, share) => {
          list.scrollTop = share * list.scrollTopMax;
          const { top, bottom } = list.getBoundingClientRect();
          const isInSight = (row) =>
            row.getBoundingClientRect().top >= top && row.getBoundingClientRect().bottom <= bottom + 2;
          return [...list.querySelectorAll(".entry")].findLast(isInSight)?.querySelector("b").textContent ?? "";
        },
        share,
      );
    await expect.poll(() => lastInSight(0.5)).toMatch(/#(19999|20000)\d\b/);
    await expect.poll(() => lastInSight(1)).toMatch(/#0\b/);
  } finally {
    await browser.close();
  }
});
