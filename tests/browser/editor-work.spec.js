// The editor loses no work, and misreports none.

import { expect } from "@playwright/test";
import { file, openEditor, retype, startBlank } from "./board-support.js";
import {
  button,
  choose,
  disclose,
  field,
  linkOf,
  openBoard,
  problem,
  square,
  stored,
  test,
  upload,
} from "./support.js";

const notices = (page) => page.getByRole("status");
const boards = (page) => field(page, "Board").locator("option");

async function save(page, name) {
  await button(page, "Save").click();
  await expect(notices(page)).toContainText(`Saved “${name}”`);
}

test("after Back, an edit is not held against another board, nor undone on it", async ({ page }) => {
  await openEditor(page);
  await field(page, "Board").selectOption("harbour");
  await expect(page.locator(".cell")).toHaveCount(12);
  await expect(page.locator(".heat-legend")).toContainText("Exact % of rolls");
  await button(page, "Add a square after").click();
  await expect(page.locator(".heat-legend")).toContainText("Exact change made by the last edit");
  await linkOf(page);
  await page.evaluate("history.go(2 - history.length)");
  await expect(square(page, 10)).toHaveAccessibleName("Jail 6.24%");
  await expect(button(page, "Undo")).toBeHidden();
});

test("a board with a mistake shows no odds, survives a reload, and can be saved and mended", async ({ page }) => {
  await openEditor(page);
  await button(page, "Remove this square").click();
  await expect(notices(page)).toContainText("That was the jail");
  await expect(problem(page, /jail/i)).toBeVisible();
  await field(page, "Name").fill("Dungeon");
  await expect(square(page, 0)).toHaveAccessibleName("Go");
  expect((await file(page)).jailSquare).toBeUndefined();
  await linkOf(page);
  await page.reload();
  await expect(problem(page, /jail/i)).toBeVisible();
  await save(page, "Classic board");
  await field(page, "Board").selectOption("harbour");
  await field(page, "Board").selectOption({ label: "Classic board" });
  await square(page, 10).click();
  await field(page, "This is the jail").check();
  await expect(square(page, 10)).toHaveAccessibleName(/^Dungeon \d/);
});

test("a file with a mistake can be opened to be mended", async ({ page }) => {
  await openEditor(page);
  await upload(page, "Open a file", '{"format": 1, "squares": [{}, {"move": {"to": 9}}]}');
  await button(page, "Open it anyway, to mend it").click();
  await square(page, 1).click();
  await field(page, "What it does").selectOption("none");
  await expect(square(page, 1)).toHaveAccessibleName("Square 1 50.00%");
});

test("a fresh copy of a preset is saved beside an earlier variant, and a reload makes no twin", async ({ page }) => {
  await openEditor(page, { preset: "harbour" });
  await field(page, "Name").fill("First");
  await save(page, "Harbour loop");
  await field(page, "Board").selectOption("harbour");
  await save(page, "Harbour loop 2");
  await field(page, "Name").fill("Second");
  await linkOf(page);
  for (let reload = 0; reload < 2; reload++) {
    await page.reload();
    await save(page, "Harbour loop 2");
  }
  await expect(boards(page)).toHaveCount(11);
  for (const [board, name] of [
    ["Harbour loop", "First"],
    ["Harbour loop 2", "Second"],
  ]) {
    await button(page, `Open ${board}`).click();
    await expect(page.locator(".cell", { hasText: name })).toHaveCount(1);
  }
});

test("Save does not say Saved when storage refuses", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openEditor(page);
  await button(page, "Save").click();
  await expect(notices(page)).toContainText("could not be saved");
  await expect(notices(page)).not.toContainText("Saved");
});

test("Undo takes back one change at a time", async ({ page }) => {
  await openEditor(page);
  await square(page, 1).click();
  await field(page, "Name").fill("");
  await field(page, "Name").pressSequentially("Pit");
  await field(page, "What it does").selectOption("to");
  await field(page, "Which square").selectOption("5");
  await retype(page, "Number of squares", "44");
  const undo = () => button(page, "Undo").click();
  await undo();
  await expect(field(page, "Number of squares")).toHaveValue("40");
  await expect(field(page, "Which square")).toHaveValue("5");
  await undo();
  await expect(field(page, "What it does")).toHaveValue("none");
  await expect(field(page, "Name")).toHaveValue("Pit");
  await undo();
  await expect(field(page, "Name")).toHaveValue("Mediterranean Avenue");
  await expect(button(page, "Undo")).toBeHidden();
});

test("pinned odds follow their squares through an edit and its undoing", async ({ page }) => {
  await openEditor(page);
  await disclose(page, "Settings");
  await button(page, "Pin these odds").click();
  await square(page, 3).click();
  await button(page, "Add a square after").click();
  await expect(square(page, 11)).toHaveAccessibleName(/^Jail [+−]0\./);
  await expect(square(page, 4)).toHaveAccessibleName("Square 4");
  await button(page, "Undo").click();
  await choose(page, "Long run");
  await expect(square(page, 10)).toHaveAccessibleName("Jail ±0");
});

test("a refused number leaves none of its digits in force: in a save, a link or a closed field", async ({ page }) => {
  await openEditor(page, { square: 39 });
  await disclose(page, "Price and rent");
  await retype(page, "Price", "1,500");
  expect((await file(page)).squares[39].price).toBe(1500);
  await retype(page, "Price", "2");
  const before = page.url();
  await expect.poll(() => page.url()).not.toBe(before);
  await field(page, "Price").pressSequentially(",50");
  await button(page, "Save").click();
  await expect(notices(page)).toContainText("First correct “Price”");
  await expect(field(page, "Price")).toBeFocused();
  await page.reload();
  await disclose(page, "Price and rent");
  await expect(field(page, "Price")).toHaveValue("1500");
  await retype(page, "Turns to miss", "3x");
  await square(page, 1).click();
  await expect(notices(page)).toContainText("“Turns to miss” is as it was");
  expect((await file(page)).squares[39].miss).toBeUndefined();
});

test("replacing unsaved edits says so, and its Undo ends with the next edit", async ({ page }) => {
  const undo = notices(page).getByRole("button", { name: "Undo" });
  await openEditor(page);
  await startBlank(page, "A race", 9);
  await startBlank(page, "A loop", 10);
  await expect(notices(page)).toBeEmpty();
  await field(page, "Name").fill("Mine");
  await upload(page, "Open a file", '{"format": 1, "squares": [{}, {}]}');
  await undo.click();
  await expect(field(page, "Name")).toHaveValue("Mine");
  await startBlank(page, "A race", 11);
  await expect(notices(page)).toContainText("were not saved");
  await field(page, "Name").fill("Later");
  await expect(undo).toBeHidden();
});

test("a second tab's Save is kept beside the first's", async ({ page, context }) => {
  await openEditor(page, { preset: "harbour" });
  await save(page, "Harbour loop");
  const second = await context.newPage();
  await openEditor(second);
  await button(second, "Open Harbour loop").click();
  await field(page, "Name").fill("First");
  await field(second, "Name").fill("Second");
  await save(page, "Harbour loop");
  await button(second, "Save").click();
  await expect(notices(second)).toContainText("kept beside it, as “Harbour loop 2”");
  await button(second, "Open Harbour loop").click();
  await expect(second.locator(".cell", { hasText: "First" })).toHaveCount(1);
  await button(page, "Open Harbour loop 2").click();
  await expect(page.locator(".cell", { hasText: "Second" })).toHaveCount(1);
});

test("unsaved boards outlast their tab, each in its last version, until they are saved", async ({ page, context }) => {
  await openEditor(page, { preset: "harbour" });
  await field(page, "Name").fill("Quay");
  await startBlank(page, "A race", 9);
  await retype(page, "Name", "Pit");
  await retype(page, "Turns to miss", "2");
  await button(page, "Undo").first().click();
  await page.close();
  const later = await context.newPage();
  await later.goto("");
  await expect(field(later, "Board")).toHaveValue("euler84");
  const unsaved = boards(later).filter({ hasText: "not saved" });
  await expect(unsaved).toHaveText(["My board (not saved)", "Harbour loop (not saved)"]);
  await field(later, "Board").selectOption({ label: "My board (not saved)" });
  await choose(later, "Edit");
  expect((await file(later)).squares[1]).toEqual({ name: "Pit" });
  await save(later, "My board");
  await expect(unsaved).toHaveText(["Harbour loop (not saved)"]);
});

test("stored unsaved boards open whole, and a saved board takes no place among them", async ({ page }) => {
  await openBoard(page);
  await page.evaluate((drafts) => localStorage.setItem("longrun-boards", drafts), stored("unsaved-boards-3.json"));
  await page.reload();
  await field(page, "Board").selectOption({ label: "Garden race (not saved)" });
  await choose(page, "Edit");
  expect((await file(page)).squares).toEqual(JSON.parse(stored("unsaved-boards-3.json"))[0].board.squares);
  const names = () => page.evaluate(() => JSON.parse(localStorage["longrun-boards"]).map(({ board }) => board.name));
  await save(page, "Garden race");
  await retype(page, "Name", "Pit");
  await expect.poll(names).toEqual(["Garden race", "Ring"]);
  await button(page, "Undo").first().click();
  await expect.poll(names).toEqual(["Ring"]);
  await button(page, "Delete Garden race").click();
  await expect.poll(names).toEqual(["Garden race", "Ring"]);
});

test("choosing an edition is no edit", async ({ page }) => {
  await openBoard(page);
  await field(page, "Board").selectOption("london");
  await choose(page, "Edit");
  await expect(square(page, 39)).toHaveAccessibleName(/^Mayfair \d\.\d\d%$/);
  await expect(button(page, "Add a jump")).toBeVisible();
  await expect(button(page, "Undo")).toBeHidden();
});

test("a resize is kept among the unsaved boards", async ({ page, context }) => {
  await openEditor(page, { preset: "snakes" });
  await retype(page, "Number of squares", "120");
  await expect(page.locator(".cell")).toHaveCount(120);
  const later = await context.newPage();
  await later.goto("");
  await field(later, "Board").selectOption({ label: "Snakes and Ladders (not saved)" });
  await expect(later.locator(".cell")).toHaveCount(120);
});

test("typing through another group's name does not leave its colour behind", async ({ page }) => {
  const squares = [{ group: "green", color: "#00aa00" }, { group: "red", color: "#aa0000" }, {}];
  await openEditor(page, { file: { format: 3, squares }, square: 0 });
  await retype(page, "Group", "redwood");
  expect((await file(page)).squares[0]).toEqual({ group: "redwood", color: "#00aa00" });
});
