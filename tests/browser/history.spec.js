import { expect } from "@playwright/test";
import { button, downloaded, field, problem, roll, stored, test, upload } from "./support.js";

const heading = (page) => page.getByRole("heading", { name: /^History/ });
const expectEntries = (page, count) => expect(heading(page)).toContainText(new RegExp(`History ${count} entr`));
const exported = async (page) => JSON.parse(await downloaded(page, button(page, "Export")));

/** Writes version 1 of the database as the first release did, with no help from the page. */
async function fillDatabase(page, records) {
  await page.goto("icon.svg");
  await page.evaluate(async (json) => {
    const stores = JSON.parse(json);
    const request = indexedDB.open("longrun", 1);
    request.onupgradeneeded = () => {
      for (const name of ["rolls", "saved", "boards"]) {
        const store = request.result.createObjectStore(name, { keyPath: "id" });
        for (const record of stores[name] ?? []) store.put(record);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, JSON.stringify(records));
}

/** How many rolls the database holds. */
const saved = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    return done((await done(indexedDB.open("longrun"))).transaction("rolls").objectStore("rolls").count());
  });

test("two tabs rolling at once lose nothing, see each other, and survive a reload", async ({ page, context }) => {
  const other = await context.newPage();
  const rollOften = async (tab, text) => {
    await tab.goto("#/dice");
    for (let time = 0; time < 10; time++) await roll(tab, text);
  };
  await Promise.all([rollOften(page, "d20"), rollOften(other, "2x d8")]);
  for (const tab of [page, other]) await expectEntries(tab, 30);
  await expect.poll(() => saved(page)).toBe(30);
  await page.reload();
  await expectEntries(page, 30);
});

test("entries roll again, named rolls are buttons, and deleting can be undone", async ({ page }) => {
  await page.goto("#/dice?v=1&text=d8%2B3");
  await button(page, "Save this roll as a button…").click();
  await field(page, "Name for this roll").fill("Longsword");
  await button(page, "Save").click();
  await button(page, "Longsword").click();
  await button(page, "Roll d8+3 again").click();
  await expect(page.locator(".entries li")).toHaveText([/Longsword/, /Longsword/]);
  await button(page, "Clear").click();
  await expectEntries(page, 0);
  await button(page, "Undo").click();
  await button(page, "Delete this roll of d8+3").first().click();
  await expect.poll(() => saved(page)).toBe(1);
  await page.reload();
  await expectEntries(page, 1);
  await expect(button(page, "Longsword")).toBeVisible();
});

test("100,000 entries open, scroll and filter with a few rows drawn", async ({ page }) => {
  test.slow();
  const entry = (_, index) => ({
    id: `${1e6 + index}`,
    time: index,
    text: index % 100 ? "d20" : "d4",
    value: index,
    dice: [],
  });
  await fillDatabase(page, { rolls: Array.from({ length: 100_000 }, entry) });
  await page.goto("./#/dice");
  await expectEntries(page, "100,000");
  await page.locator(".entries").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.locator(".entries li b").last()).toHaveText("0");
  await expect(page.locator(".entries li")).toHaveCount(20);
  await field(page, "Filter the history").fill("d4");
  await expectEntries(page, "1,000");
});

test("a version 1 database opens whole, and a damaged record costs nothing else", async ({ page }) => {
  const backup = JSON.parse(stored("backup-1.json"));
  await fillDatabase(page, { ...backup, rolls: [...backup.rolls, { id: "broken", time: "never" }] });
  await page.goto("./#/dice");
  await expect(problem(page, "1 damaged roll")).toBeVisible();
  expect(await exported(page)).toEqual(backup);
  expect(await saved(page)).toBe(backup.rolls.length + 1);
});

test("a format 1 export imports whole and once, and its CSV holds no formula", async ({ page }) => {
  await page.goto("#/dice");
  await upload(page, "Import", stored("backup-1.json"));
  await expect(page.getByRole("status")).toContainText("Imported 6 records");
  await upload(page, "Import", stored("backup-1.json"));
  await expect(page.getByRole("status")).toContainText("Imported 0 records");
  expect(await exported(page)).toEqual(JSON.parse(stored("backup-1.json")));
  const csv = String(await downloaded(page, button(page, "CSV")));
  expect(csv).toContain(",'=x,'-1d6,-4,1,");
  expect(csv).not.toMatch(/,"?[=@+]/);
});

test("a bad or newer export changes nothing, and says why", async ({ page }) => {
  await page.goto("#/dice");
  const backup = JSON.parse(stored("backup-1.json"));
  const refusals = [
    ["{", "not valid JSON"],
    ["[]", "not an export"],
    [JSON.stringify({ ...backup, format: 2 }), "format 2, from a newer Longrun"],
    [JSON.stringify({ ...backup, saved: [{ id: "a" }] }), "damaged at saved.0"],
  ];
  for (const [content, why] of refusals) {
    await upload(page, "Import", content);
    await expect(problem(page, why)).toBeVisible();
    await expectEntries(page, 0);
  }
});

test("with storage blocked, rolling goes on and can be exported", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.goto("#/dice");
  await roll(page, "d6");
  await expect(problem(page, "1 roll cannot be saved, because storage is blocked")).toBeVisible();
  expect((await exported(page)).rolls).toHaveLength(1);
});

test("with storage full, rolling goes on, and what was missed is saved when there is room", async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, record);
    };
  });
  await page.goto("#/dice");
  await roll(page, "d6");
  await expect(problem(page, "storage is full")).toBeVisible();
  await page.evaluate("window.hasRoom = true");
  await roll(page, "d8");
  await expect(problem(page, "storage is full")).toBeHidden();
  expect(await saved(page)).toBe(2);
});
