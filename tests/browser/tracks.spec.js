// The Game of the Goose, and editing all that a board file holds.

import { expect } from "@playwright/test";
import init, { raceOdds } from "longrun";
import { file, startBlank } from "./board-support.js";
import { button, choose, disclose, field, openBoard, problem, square, test, upload } from "./support.js";

await init();
const pick = (page, index) => field(page, "Square to edit").selectOption(String(index));
const openEditor = (page, preset = "euler84") => page.goto(`#/board?v=1&question=edit&seed=s&preset=${preset}`);

/** The words and figures on the board that an arrow passes through. */
function crossedWords() {
  const points = [...document.querySelectorAll(".shaft")].flatMap((path) =>
    Array.from({ length: 401 }, (_, step) =>
      path.getPointAtLength((path.getTotalLength() * step) / 400).matrixTransform(path.getScreenCTM()),
    ),
  );
  const isCrossed = (word) => {
    const { left, right, top, bottom } = word.getBoundingClientRect();
    return points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
  };
  return [...document.querySelectorAll(".cell :is(.name, b)")].filter(isCrossed).map((word) => word.textContent);
}

test("the Goose is a spiral with icons, counts turns too, and says which edition it is", async ({ page }) => {
  await openBoard(page, "preset=goose&seed=s&heat=exact");
  await expect(page.getByText("the well costs two turns and the prison three")).toBeVisible();
  await expect(page.locator(".stats dd:first-of-type").getByText(/^(29\.68|33\.25)$/)).toHaveCount(2);
  for (const index of [5, 6, 19, 31, 42, 52, 58, 63])
    await expect(square(page, index).locator(".icon").first()).toBeVisible();
  // The bridge, the maze, death and the two opening throws.
  await expect(page.locator(".arrows > g")).toHaveCount(5);
  const board = await page.locator(".surface").boundingBox();
  const boxes = await page
    .locator(".cell")
    .evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().toJSON()));
  const places = boxes.map(({ x, y, width, height }) => [
    Math.floor((8 * (x + width / 2 - board.x)) / board.width),
    Math.floor((8 * (y + height / 2 - board.y)) / board.height),
  ]);
  const steps = places.slice(1).map(([x, y], before) => Math.hypot(x - places[before][0], y - places[before][1]));
  const coils = places.map(([x, y]) => Math.min(x, y, 7 - x, 7 - y));
  expect(new Set(places.map(String)).size).toBe(64);
  expect(new Set(steps)).toEqual(new Set([1]));
  expect(coils).toEqual(coils.toSorted());
  for (const width of [360, 1366]) {
    await page.setViewportSize({ width, height: 650 });
    await expect.poll(() => page.evaluate(crossedWords)).toEqual([]);
  }
  await square(page, 26).click();
  await expect(page.locator("figure", { hasText: "How tokens get to" })).toContainText("A special throw from");
});

test("a held token, a special throw, a goose, another roll and a missed turn are told", async ({ page }) => {
  const squares = [
    { throws: [{ faces: [1, 1], to: 3 }] },
    {},
    {},
    { again: true },
    {},
    { move: "throw" },
    {},
    { miss: 2 },
  ];
  await openEditor(page);
  await upload(
    page,
    "Open a file",
    JSON.stringify({ format: 2, dice: "2d1", rules: { doublesRollAgain: false }, squares }),
  );
  await expect(page.locator(".cell")).toHaveCount(8);
  await choose(page, "Long run");
  for (const told of [
    "Rolls 2 with a special throw, straight to Square 3. Gets another roll.",
    "Rolls 2 to Square 5. Moves as far again, to Square 7. Misses 2 turns.",
  ]) {
    await button(page, "One roll").click();
    await expect(page.locator(".narration")).toHaveText(told);
  }
  await choose(page, "Edit");
  await upload(
    page,
    "Open a file",
    JSON.stringify({ format: 2, dice: "d1000", squares: [{ leaveOn: [6] }, {}, {}, {}] }),
  );
  await expect(page.locator(".cell")).toHaveCount(4);
  await choose(page, "Long run");
  await button(page, "One roll").click();
  await expect(page.locator(".narration")).toContainText("not the total to leave, so stays on Square 0.");
});

test("jumps by group and by the throw, held squares and special throws can be set", async ({ page }) => {
  await openEditor(page);
  await startBlank(page, "A loop", 20);
  await pick(page, 9);
  await field(page, "Group").fill("red");
  await pick(page, 2);
  await field(page, "What it does").selectOption("next");
  await field(page, "Which group").selectOption("red");
  await disclose(page, "Rules");
  await field(page, "Shape").selectOption("win");
  await field(page, "Which one (1: the next)").fill("2");
  await field(page, "With too few ahead, finish").check();
  await pick(page, 4);
  await field(page, "What it does").selectOption("throw");
  await field(page, "Turns to miss").fill("2");
  await field(page, "Roll again").check();
  await pick(page, 0);
  await disclose(page, "Leaving this square");
  await field(page, "Only these totals move a token off").pressSequentially("6, 9");
  await button(page, "Add a special throw").click();
  await field(page, "These faces").fill("3 6");
  await field(page, "Go straight to").selectOption("12");
  await field(page, "A double gives another roll").uncheck();
  await pick(page, 10);
  await button(page, "Add a square after").click();
  const edited = await file(page);
  expect(edited).toMatchObject({ format: 3, rules: { doublesRollAgain: false } });
  expect(edited.squares[0]).toMatchObject({ leaveOn: [6, 9], throws: [{ faces: [3, 6], to: 13 }] });
  expect(edited.squares[2]).toEqual({ move: { next: "red", times: 2, orEnd: true } });
  expect(edited.squares[4]).toEqual({ move: "throw", miss: 2, again: true });
  await expect(page.locator(".headline")).toContainText(`→ ${raceOdds({ board: edited }).mean.toFixed(2)} rolls`);
});

test("prices, rents, names, card texts and deck names are edited", async ({ page }) => {
  await openEditor(page);
  await pick(page, 39);
  await disclose(page, "Price and rent");
  await field(page, "Price").fill("1,50");
  await expect(problem(page, "Type one amount")).toBeVisible();
  await field(page, "Price").fill("");
  await field(page, "Price").pressSequentially("12.5");
  await field(page, "Cost of a building").fill("7");
  await field(page, "Rents, with spaces between").fill("1 2 3 4 5 6");
  await disclose(page, "Looks");
  await field(page, "Italian name").fill("Molo");
  await field(page, "Icon").selectOption("goose");
  await field(page, "Name").fill("Pier");
  await disclose(page, "Deck: Chance");
  await field(page, "Card to edit").selectOption("6");
  await field(page, "Text").fill("All aboard");
  await field(page, "Multiplies the rent by").fill("3");
  await field(page, "Another name for this deck").fill("chest");
  await expect(button(page, "Rename")).toBeDisabled();
  await field(page, "Another name for this deck").fill("luck");
  await button(page, "Rename").click();
  const { squares, decks } = await file(page);
  expect(squares[39]).toMatchObject({ price: 12.5, houseCost: 7, rent: [1, 2, 3, 4, 5, 6], icon: "goose" });
  expect(squares[39]).toMatchObject({ name: "Pier", names: { uk: "Mayfair", it: "Molo" } });
  expect(decks.luck[6]).toMatchObject({ text: "All aboard", rentTimes: 3, copies: 2 });
  expect(squares.filter(({ draw }) => draw === "luck")).toHaveLength(3);
  await expect(square(page, 10)).toHaveAccessibleName("Jail 6.24%");
});

test("a missed turn is headlined in turns, and a change of dice shows on the board", async ({ page }) => {
  await openEditor(page, "goose");
  await expect(page.locator(".headline")).toHaveText("29.68 rolls a game33.25 turns a game");
  await pick(page, 52);
  await field(page, "Turns to miss").fill("9");
  await expect(page.locator(".headline")).toHaveText(/^33\.25 → 3[4-9]\.\d\d turns a game29\.68 rolls a game$/);
  await disclose(page, "Rules");
  await field(page, "Dice").fill("2d8");
  await choose(page, "Change");
  await expect(page.locator(".heat-legend")).toContainText("Exact change made by the last edit");
});

test("a total that cannot be thrown points at its square", async ({ page }) => {
  await openEditor(page, "goose");
  await pick(page, 3);
  await disclose(page, "Leaving this square");
  await field(page, "Only these totals move a token off").fill("13");
  await expect(problem(page, "Square 3")).toBeVisible();
  await expect(square(page, 3)).toHaveClass(/faulty/);
});

test("a loop draws its jumps, tells the Chances apart, and says what is modelled", async ({ page }) => {
  await openBoard(page);
  await expect(page.locator(".arrows > g")).toHaveCount(1);
  await square(page, 22).click();
  // Go To Jail, and nine different squares that a card leads to.
  await expect(page.locator(".arrows > g")).toHaveCount(10);
  await expect(page.getByText("How tokens get to Chance (22)")).toBeVisible();
  await disclose(page, "All the figures");
  await expect(page.getByRole("rowheader", { name: /^Chance/ })).toHaveText([
    "Chance (7)",
    "Chance (22)",
    "Chance (36)",
  ]);
  await disclose(page, "Settings");
  await expect(page.getByText("Get Out of Jail Free card is never held")).toBeVisible();
});

test("a race changes in visits a game, and leaving its edits can be undone", async ({ page }) => {
  await openEditor(page, "goose");
  await expect(page.locator(".headline")).toContainText("29.68 rolls");
  await pick(page, 58);
  await field(page, "What it does").selectOption({ index: 0 });
  await expect(page.locator(".headline")).toContainText("→");
  await expect(page.locator(".heat-legend")).toContainText("Exact visits a game");
  await choose(page, "Change");
  await expect(page.locator(".heat-legend")).toContainText("in visits a game");
  // Every game still finishes once.
  await expect(square(page, 63)).toHaveAccessibleName(/±0/);
  const edited = await page.locator(".headline b").textContent();
  await field(page, "Board").selectOption("us");
  await page.locator(".notice", { hasText: "were not saved" }).getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".headline b")).toHaveText(edited);
});
