import { expect } from "@playwright/test";
import { button, downloaded, field, problem, roll, stored, storedCount, test, upload } from "./support.js";

const heading = (page) => page.getByRole("heading", { name: /^History/ });
const expectEntries = (page, count) => expect(heading(page)).toContainText(new RegExp(`History ${count} entr`));
/** A sample of an older format, as the newest writes it. */
const upgraded = (backup) => ({ ...backup, format: 3, comparisons: [], taps: [] });
const exported = async (page) => JSON.parse(await downloaded(page, button(page, "Export")));

/** Writes an older version of the database as its release did, with no help from the page. */
async function fillDatabase(page, records, version = 1) {
  await page.goto("icon.svg");
  await page.evaluate(
    async (json) => {
      const { stores, version } = JSON.parse(json);
      const request = indexedDB.open("longrun", version);
      request.onupgradeneeded = () => {
        for (const name of ["rolls", "saved", "boards"]) {
          const store = request.result.createObjectStore(name, { keyPath: "id" });
          for (const record of stores[name] ?? []) store.put(record);
        }
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    JSON.stringify({ stores: records, version }),
  );
}

const manyRolls = (length) =>
  Array.from({ length }, (_, index) => ({ id: `${1e6 + index}`, time: index, text: "d6", value: index, dice: [] }));

const backupOf = (rolls) => JSON.stringify({ ...JSON.parse(stored("backup-1.json")), rolls });

/** Keeps the transaction that makes the `count`-th call of `method` busy, and silent, until the page closes. */
const stallAt = (page, method, count) =>
  page.evaluate(
    ([method, count]) => {
      const real = IDBObjectStore.prototype[method];
      let calls = 0;
      IDBObjectStore.prototype[method] = function (argument) {
        const spin = () => this.get("").addEventListener("success", spin);
        if (++calls === count) spin();
        window.isStalled = calls >= count;
        const request = real.call(this, argument);
        if (calls >= count) request.addEventListener("success", (event) => event.stopImmediatePropagation());
        return request;
      };
    },
    [method, count],
  );

/** Storage has room for `window.room` more records. */
const limitRoom = (page, room) =>
  page.addInitScript((room) => {
    window.room = room;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (window.room-- <= 0) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, record);
    };
  }, room);

async function saveAs(page, name) {
  await page.getByRole("button", { name: /^Save this roll/ }).click();
  await field(page, "Name for this roll").fill(name);
  await button(page, "Save").click();
  await expect(button(page, name)).toBeVisible();
}

test("two tabs rolling at once lose nothing, see each other, and survive a reload", async ({ page, context }) => {
  const other = await context.newPage();
  const rollOften = async (tab, text) => {
    await tab.goto("#/dice");
    for (let time = 0; time < 10; time++) await roll(tab, text);
  };
  await Promise.all([rollOften(page, "d20"), rollOften(other, "2x d8")]);
  for (const tab of [page, other]) await expectEntries(tab, 30);
  await expect.poll(() => storedCount(page)).toBe(30);
  await page.reload();
  await expectEntries(page, 30);
});

test("entries roll again, named rolls are buttons, and deleting can be undone", async ({ page }) => {
  await page.goto("#/dice?v=1&text=d8%2B3");
  await saveAs(page, "Longsword");
  await button(page, "Longsword").click();
  await button(page, "Roll d8+3 again").click();
  await expect(page.locator(".entry")).toHaveText([/Longsword/, /Longsword/]);
  await button(page, "Clear").click();
  await expectEntries(page, 0);
  await button(page, "Bring them back").click();
  await expectEntries(page, 2);
  await button(page, "Delete this roll of d8+3").first().press("Enter");
  await expectEntries(page, 1);
  await expect(button(page, "Delete this roll of d8+3")).toBeFocused();
  await expect.poll(() => storedCount(page)).toBe(1);
  await page.reload();
  await expectEntries(page, 1);
  await expect(button(page, "Longsword")).toBeVisible();
});

test("a long history opens with its newest rolls alone, yet all of it counts, scrolls and filters", async ({
  page,
}) => {
  const entry = (_, index) => ({
    id: `${1e6 + index}`,
    time: index,
    text: index % 100 ? "d20" : "1D4",
    value: 2,
    dice: [],
  });
  const rolls = Array.from({ length: 5000 }, entry);
  rolls[0].value = 3;
  for (const roll of rolls.slice(1, 6)) roll.dice = [{ die: "d20", faces: [2], value: 2, fates: [] }];
  await fillDatabase(page, { rolls }, 2);
  await page.goto("./#/dice?v=1&text=d4");
  await expectEntries(page, "5,000");
  await expect(page.getByTestId("observed")).toContainText("50 rolls so far");
  await expect(page.locator(".sitting")).toContainText("5 d20s, average 2.0");
  const list = page.locator(".entries");
  const rowsHeld = () => list.evaluate(({ scrollHeight }) => scrollHeight / 54);
  expect(await rowsHeld()).toBeLessThan(400);
  await list.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect.poll(rowsHeld).toBeGreaterThan(5000);
  await list.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.locator(".entry > b").last()).toHaveText("3");
  await expect(page.locator(".entry")).toHaveCount(20);
  await expect(page.getByTestId("observed")).toContainText("50 rolls so far");
  await field(page, "Filter the history").fill("d4");
  await expectEntries(page, "50");
});

test("a pause of hours starts a sitting, and each has its exact luck", async ({ page }) => {
  const thrown = (die, face, hour) => ({
    id: `${hour}`,
    time: hour * 3_600_000,
    text: die,
    value: face,
    dice: [{ die, faces: [face], value: face, fates: [] }],
  });
  await fillDatabase(page, { rolls: [thrown("d20", 3, 1), thrown("d20", 7, 3), thrown("d6", 5, 9)] });
  await page.goto("./#/dice");
  // Two d20s total less than 10 in 36 ways of 400.
  await expect(page.locator(".sitting small")).toHaveText([
    "1 d6, average 5.0, luckier than 67% of games this long",
    "2 d20s, average 5.0, luckier than 9% of games this long",
  ]);
});

test("the filter and the CSV know a test's total, in older records too", async ({ page }) => {
  const dice = [{ die: "d20", faces: [13], value: 13, fates: [] }];
  await fillDatabase(page, { rolls: [{ id: "a", time: 0, text: "d20+4 >= 15", value: 1, dice }] }, 2);
  await page.goto("./#/dice");
  await roll(page, "d1+16 >= 20");
  await roll(page, "d6");
  await field(page, "Filter the history").fill("17");
  await expect(page.locator(".entry > b")).toHaveText(["17", "17"]);
  expect(String(await downloaded(page, button(page, "CSV"))).match(/,17$/gm)).toHaveLength(2);
});

test("a format 3 export comes back whole, with tapped throws, and adds nothing twice", async ({ page }) => {
  await page.goto("#/dice");
  for (const count of [8, 0]) {
    await upload(page, "Import", stored("backup-3.json"));
    await expect(page.getByRole("status")).toContainText(`Imported ${count} records`);
  }
  await page.reload();
  await expect(page.locator(".saved-buttons button")).toHaveText(["Bow", "Attack"]);
  await expect(page.locator(".entry > b")).toHaveText(["9", "23"]);
  expect(await exported(page)).toEqual(JSON.parse(stored("backup-3.json")));
});

test("a version 1 database opens whole, and a damaged record costs nothing else", async ({ page }) => {
  const backup = JSON.parse(stored("backup-1.json"));
  await fillDatabase(page, { ...backup, rolls: [...backup.rolls, { id: "broken", time: "never" }] });
  await page.goto("./#/dice");
  await expect(problem(page, "1 damaged roll")).toBeVisible();
  expect(await exported(page)).toEqual(upgraded(backup));
  expect(await storedCount(page)).toBe(backup.rolls.length + 1);
});

test("a format 1 export imports whole and once, and its CSV holds no formula", async ({ page }) => {
  await page.goto("#/dice");
  await upload(page, "Import", stored("backup-1.json"));
  await expect(page.getByRole("status")).toContainText("Imported 6 records");
  await upload(page, "Import", stored("backup-1.json"));
  await expect(page.getByRole("status")).toContainText("Imported 0 records");
  expect(await exported(page)).toEqual(upgraded(JSON.parse(stored("backup-1.json"))));
  const csv = String(await downloaded(page, button(page, "CSV")));
  expect(csv).toContain(",'=x,'-1d6,-4,1,");
  expect(csv).not.toMatch(/,"?[=@+]/);
});

test("a bad or newer export changes nothing, and says why", async ({ page }) => {
  await page.goto("#/dice");
  const backup = JSON.parse(stored("backup-1.json"));
  const refusals = [
    [stored("backup-1.json").slice(0, 300), "cut short or damaged"],
    ["time,name", "not an export"],
    ["[]", "not an export"],
    [Buffer.from(stored("backup-1.json").replace("Longsword", "Épée"), "latin1"), "not the UTF-8 text"],
    [JSON.stringify({ ...backup, format: 4 }), "format 4, from a newer Longrun"],
    [JSON.stringify({ ...backup, saved: [{ id: "a" }] }), "saved roll number 1 is damaged"],
  ];
  for (const [content, why] of refusals) {
    await upload(page, "Import", content);
    await expect(problem(page, why)).toBeVisible();
    await expectEntries(page, 0);
  }
  await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("gone", "NotReadableError"));
  });
  await upload(page, "Import", stored("backup-1.json"));
  await expect(problem(page, "could not read it")).toBeVisible();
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

test("with storage full, rolling goes on, and all that was missed is saved when there is room", async ({ page }) => {
  await limitRoom(page, 0);
  await page.goto("#/dice");
  for (let time = 0; time < 12; time++) await roll(page, "100x d6");
  await expect(problem(page, "1,200 rolls cannot be saved, because storage is full")).toBeVisible();
  await page.evaluate("window.room = Infinity");
  await roll(page, "d8");
  await expect(problem(page, "storage is full")).toBeHidden();
  expect(await storedCount(page)).toBe(1201);
});

test("a named roll that storage refuses is not called saved, and is stored once there is room", async ({ page }) => {
  await limitRoom(page, 0);
  await page.goto("#/dice");
  await saveAs(page, "Longsword");
  await expect(page.getByRole("status")).toContainText("Storage refused “Longsword”");
  await expect(problem(page, "1 named roll cannot be saved")).toBeVisible();
  await page.evaluate("window.room = Infinity");
  await roll(page, "d6");
  await expect(problem(page, "cannot be saved")).toBeHidden();
  expect(await storedCount(page, "saved")).toBe(1);
});

test("an import shows progress, and counts only once all of it is stored", async ({ page }) => {
  const backup = backupOf(manyRolls(2500));
  await page.goto("#/dice");
  await stallAt(page, "put", 1700);
  await upload(page, "Import", backup);
  await page.waitForFunction(() => window.isStalled);
  await expect(page.getByRole("progressbar", { name: "Importing" })).toHaveAttribute("value", /^0\.[1-9]/);
  await expectEntries(page, 0);
  await page.reload();
  await expectEntries(page, 0);
  await upload(page, "Import", backup);
  await expectEntries(page, "2,500");
  await page.reload();
  await expectEntries(page, "2,500");
});

test("an import that runs out of room leaves nothing behind", async ({ page }) => {
  await limitRoom(page, 1501);
  await page.goto("#/dice");
  await upload(page, "Import", backupOf(manyRolls(1500)));
  await expect(problem(page, /Nothing was imported.*storage is full/)).toBeVisible();
  await expectEntries(page, 0);
  for (const store of ["rolls", "saved", "boards"]) expect(await storedCount(page, store)).toBe(0);
});

test("Clear and its Undo show progress, and count only once all of it is stored", async ({ page }) => {
  await fillDatabase(page, { rolls: manyRolls(2500) });
  await page.goto("./#/dice");
  await stallAt(page, "delete", 1700);
  await button(page, "Clear").click();
  await page.waitForFunction(() => window.isStalled);
  await expect(page.getByRole("progressbar", { name: "Deleting" })).toBeVisible();
  await expectEntries(page, "2,500");
  await page.reload();
  await expectEntries(page, "2,500");
  await button(page, "Clear").click();
  await expectEntries(page, 0);
  await stallAt(page, "put", 1700);
  await button(page, "Bring them back").click();
  await page.waitForFunction(() => window.isStalled);
  await expect(page.getByRole("progressbar", { name: "Restoring" })).toBeVisible();
  await page.reload();
  await expectEntries(page, 0);
});

test("a connection that the browser has closed is opened again", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...request) {
      window.connection = this;
      return transaction.apply(this, request);
    };
  });
  await page.goto("#/dice");
  await expectEntries(page, 0);
  for (const count of [1, 2]) {
    await page.evaluate("window.connection.close()");
    await roll(page, "d6");
    await expect.poll(() => storedCount(page)).toBe(count);
  }
  await expect(problem(page, "cannot be saved")).toBeHidden();
});

test("a newer version may upgrade the database, and this one says why it cannot save", async ({ page }) => {
  await page.goto("#/dice");
  await expectEntries(page, 0);
  await page.evaluate(() => new Promise((done) => indexedDB.open("longrun", 99).addEventListener("success", done)));
  await roll(page, "d6");
  await expect(problem(page, "1 roll cannot be saved, because a newer Longrun")).toBeVisible();
});

test("persistent storage is asked for once, when there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked > 0;
  });
  await page.goto("#/dice");
  await roll(page, "d6");
  await expect.poll(() => storedCount(page)).toBe(1);
  expect(await page.evaluate("window.asked")).toBe(0);
  await saveAs(page, "Dagger");
  await page.waitForFunction(() => window.asked > 0);
  await roll(page, "10x d6");
  await expect.poll(() => storedCount(page)).toBe(11);
  expect(await page.evaluate("window.asked")).toBe(1);
});

test("a double click deletes one entry, and a later notice leaves Clear's Undo", async ({ page }) => {
  await fillDatabase(page, { rolls: manyRolls(3) });
  await page.goto("./#/dice");
  await button(page, "Delete this roll of d6").first().hover();
  // The second click lands on the row that has moved up.
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expectEntries(page, 2);
  }
  expect(await storedCount(page)).toBe(2);
  await button(page, "Undo").click();
  await expectEntries(page, 3);
  await button(page, "Clear").click();
  await expectEntries(page, 0);
  await button(page, "Copy link").click();
  await expect(page.getByRole("status")).toContainText(/link/i);
  await button(page, "Bring them back").click();
  await expectEntries(page, 3);
  expect(await storedCount(page)).toBe(3);
});

test("a row opens to show all of its dice, or all of its counts", async ({ page }) => {
  await page.goto("#/dice");
  await upload(page, "Import", stored("backup-1.json"));
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: /^d4 .*1,000 rolls/ }).click();
  await expect(dialog.locator("tbody tr")).toHaveText(["1251", "2240", "3262", "4247"]);
  await button(page, "Close").click();
  await roll(page, "250d6");
  await page.getByRole("button", { name: /^250d6/ }).click();
  const faces = () => dialog.locator(".die").evaluateAll((all) => all.map((die) => Number(die.ariaLabel.slice(4))));
  await expect(dialog.locator(".die")).toHaveCount(200);
  const firstPage = await faces();
  await dialog.getByRole("slider").fill("1");
  await expect(dialog.locator(".die")).toHaveCount(50);
  const total = [...firstPage, ...(await faces())].reduce((a, b) => a + b);
  await expect(dialog.getByRole("heading")).toHaveText(total.toLocaleString("en-US"));
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
});

for (const [locale, typed] of [
  ["en-US", ["24,162", "24162", "−24,162", "-24,162"]],
  ["it-IT", ["24.162"]],
  ["fr-FR", ["24 162"]],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the filter finds a total as it is shown", async ({ page }) => {
      const values = [24_162, -24_162, 7];
      await fillDatabase(page, { rolls: manyRolls(3).map((entry, index) => ({ ...entry, value: values[index] })) });
      await page.goto("./#/dice");
      for (const text of typed) {
        await page.getByRole("searchbox").fill(text);
        await expect(page.locator(".entry > b")).toHaveText([/^\d/.test(text) ? /^24.162$/ : /^−24.162$/]);
      }
    });
  });
}

test("a roll that has been shown survives a reload in the same instant", async ({ page }) => {
  await page.goto("#/dice");
  await expectEntries(page, 0);
  for (let rolls = 1; rolls <= 6; rolls++) {
    await page.locator(".number-odds").waitFor();
    await page.locator(".tray").evaluate((tray) => {
      new MutationObserver(() => location.reload()).observe(tray, { childList: true });
    });
    await Promise.all([page.waitForEvent("load"), button(page, "Roll").click()]);
    await expectEntries(page, rolls);
  }
});
