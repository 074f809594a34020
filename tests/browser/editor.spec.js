import { expect } from "@playwright/test";
import { file, openEditor, startBlank } from "./board-support.js";
import { button, choose, disclose, field, problem, square, stored, test, upload } from "./support.js";

test("an edit shows its difference at once, and can be undone", async ({ page }) => {
  await openEditor(page);
  await startBlank(page, "A loop", 20);
  await expect(square(page, 3)).toHaveAccessibleName("Square 3 5.00%");
  await square(page, 3).click();
  await field(page, "Name").fill("<b>Pit</b>");
  await field(page, "What it does").selectOption("to");
  // No jump is made until its end is chosen, so the change is from a square that had none.
  expect((await file(page)).squares[3].move).toBeUndefined();
  await square(page, 9).click();
  await expect(square(page, 3)).toHaveAccessibleName("<b>Pit</b> −5.00");
  await button(page, "Undo").click();
  await expect(square(page, 3)).toHaveAccessibleName("<b>Pit</b> 5.00%");
});

test("adding and removing squares keeps references right", async ({ page }) => {
  await openEditor(page);
  await square(page, 3).click();
  await button(page, "Add a square after").click();
  await expect(page.locator(".cell")).toHaveCount(41);
  const longer = await file(page);
  expect(longer.jailSquare).toBe(11);
  expect(longer.decks.chance.flatMap(({ move }) => move?.to ?? [])).toEqual([0, 12, 25, 40, 6]);
  await button(page, "Remove this square").click();
  await expect(page.locator(".cell")).toHaveCount(40);
  expect((await file(page)).decks.chance.flatMap(({ move }) => move?.to ?? [])).toEqual([0, 11, 24, 39, 5]);
});

test("decks are edited, and an empty one is named", async ({ page }) => {
  await openEditor(page, { preset: "harbour" });
  await disclose(page, "Deck: Weather");
  await field(page, "Card to edit").selectOption("3");
  await field(page, "Copies").fill("9");
  expect((await file(page)).decks.weather[3].copies).toBe(9);
  for (let card = 0; card < 4; card++) await button(page, "Remove this card").click();
  await expect(problem(page, "“weather” is empty")).toBeVisible();
  await expect(page.locator(".cell")).toHaveCount(12);
});

test("a format 1 file opens however it was saved, and is kept in the browser", async ({ page }) => {
  const text = stored("board-1.json");
  const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  await openEditor(page);
  for (const content of [
    text,
    text.replace('"to": 0', '"to": 0.0'),
    windows,
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ]) {
    await field(page, "Board").selectOption("harbour");
    await expect(page.locator(".cell")).toHaveCount(12);
    await upload(page, "Open a file", content);
    await expect(square(page, 1)).toHaveAccessibleName(/^Quai café/);
    expect(await file(page)).toEqual({ ...JSON.parse(text), format: 3 });
  }
  await button(page, "Save").click();
  await expect(page.getByRole("status")).toContainText("Saved");
  await page.goto("about:blank");
  await openEditor(page);
  await button(page, "Open Small loop").click();
  await expect(page.locator(".cell")).toHaveCount(7);
});

test("a refused file says why, and leaves the board untouched", async ({ page }) => {
  await openEditor(page);
  const refusals = [
    ['{"format": 1,\n"squares": [{},]}', "line 2 column 16"],
    ['{"format": 4}', "has format 4"],
    [Buffer.from(stored("board-1.json"), "latin1"), "not UTF-8"],
    ['{"format": 1, "squares": [{}, {"move": {"to": 9}}]}', "Square 1: it moves to 9"],
    [JSON.stringify({ format: 1, squares: Array(1001).fill({}) }), "1,000 squares"],
    [" ".repeat(2 ** 20 + 1), "1 MB"],
  ];
  for (const [content, why] of refusals) {
    await upload(page, "Open a file", content);
    await expect(problem(page, why)).toBeVisible();
    await expect(square(page, 10)).toHaveAccessibleName("Jail 6.24%");
  }
});

test("two traps are a warning, and the page says that no one run converges", async ({ page }) => {
  const board = {
    format: 1,
    dice: "d2",
    squares: [
      {},
      { move: { to: 3 } },
      { move: { to: 6 } },
      {},
      { move: { to: 3 } },
      { move: { to: 3 } },
      {},
      { move: { to: 6 } },
      { move: { to: 6 } },
    ],
  };
  await openEditor(page);
  await upload(page, "Open a file", JSON.stringify(board));
  await expect(page.getByText("no single run converges")).toBeVisible();
  await expect(page.getByText(/Square 3 is in a trap/)).toBeVisible();
  await expect(square(page, 6)).toHaveAccessibleName("Square 6 50.00%");
});

test("a race shows its length, its seats and its jumps, and the simulation converges", async ({ page }) => {
  await page.goto("#/board?v=1&preset=snakes&seed=race");
  await expect(page.locator(".stats")).toContainText(/Mean39\.23.*Median32.*Shortest7/);
  await expect(page.locator(".arrows > g")).toHaveCount(19);
  await choose(page, "6");
  await expect(page.getByText("Seat 6")).toBeVisible();
  await button(page, "Full speed").click();
  await expect(page.getByText(/Simulated: [\d,]{7,} games, with a mean of 39\.[12]/)).toBeVisible();
});
