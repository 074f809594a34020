// Building a race as a parent and child would, and printing it.

import { expect } from "@playwright/test";
import init, { checkBoard, raceOdds } from "longrun";
import { file, openEditor, retype, startBlank } from "./board-support.js";
import { button, choose, disclose, downloaded, field, square, test } from "./support.js";

await init();

test("a race is sized in one field, given jumps by pressing or by keys, marked, and printed", async ({ page }) => {
  await openEditor(page);
  await startBlank(page, "A race", 30);
  await expect(page.getByText(/This is the jail|Price and rent/)).toHaveCount(0);
  await button(page, "Add a ladder or snake").click();
  await square(page, 4).click();
  await square(page, 29).click();
  await button(page, "Add a ladder or snake").press("Enter");
  for (const key of ["PageDown", "Enter", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await square(page, 8).click();
  await retype(page, "Turns to miss", "2");
  await square(page, 20).click();
  await field(page, "Stop here").check();
  await disclose(page, "Rules");
  await field(page, "Totals that give another roll, such as 6").fill("6");
  // On the way, a board of three squares must lose nothing.
  await retype(page, "Number of squares", "37");

  const board = await file(page);
  const squares = Array(37).fill({});
  const special = { 4: { move: { to: 36 } }, 8: { miss: 2 }, 14: { move: { to: 12 } }, 20: { stop: true } };
  const ends = { 0: { name: "Start", icon: "flag" }, 36: { name: "Finish" } };
  expect(board).toMatchObject({ format: 3, dice: "d6", rules: { againOn: [6] } });
  expect(board.squares).toEqual(Object.assign(squares, special, ends));
  await expect(page.locator(".headline")).toContainText(`${raceOdds({ board }).mean.toFixed(2)} rolls`);
  for (const marked of [8, 20, 36]) await expect(square(page, marked).locator(".icon")).toBeVisible();

  const svg = String(await downloaded(page, button(page, "Download SVG")));
  for (const rule of ["8: miss 2 turns", "6 gives another roll", "ladder", "snake"]) expect(svg).toContain(rule);
  expect(
    svg
      .match(/<text.*?<\/text>/g)
      .join()
      .replace(/<.*?>/g, ""),
  ).not.toMatch(/%|\d\.\d/);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "My board" })).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
});

test("a race goes from dice to colour cards and back, and its cards are told", async ({ page }) => {
  await openEditor(page, { seed: "s" });
  await startBlank(page, "A race", 12);
  await field(page, "What it does").selectOption("throw");
  await disclose(page, "Rules");
  await field(page, "A token moves by").selectOption({ label: "Colour cards" });
  await square(page, 5).click();
  await disclose(page, "Leaving this square");
  await field(page, "Blue").check();
  await retype(page, "Number of squares", "14");
  const board = await file(page);
  expect(checkBoard(board)).toEqual([]);
  expect(board.squares.slice(9, 13).map(({ group }) => group)).toEqual(["red", "yellow", "green", "blue"]);
  expect(board.squares[5].leaveOn).toEqual(["blue"]);
  await choose(page, "Long run");
  await button(page, "One roll").click();
  await expect(page.locator(".narration")).toHaveText(/^Draws “go .*(red|yellow|green|blue) square.*”, and is on /);
  await choose(page, "Edit");
  await field(page, "A token moves by").selectOption({ label: "Dice" });
  const { dice, moveBy, squares } = await file(page);
  expect([dice, moveBy, squares[5].leaveOn]).toEqual(["d6", undefined, undefined]);
});

test("a small loop's squares are all of one size", async ({ page }) => {
  await openEditor(page);
  await startBlank(page, "A loop", 3);
  const sizes = await page
    .locator(".cell")
    .evaluateAll((all) => all.map((cell) => `${cell.offsetWidth} ${cell.offsetHeight}`));
  expect(new Set(sizes).size).toBe(1);
});

test("the key lists the ends of every ladder and snake, on one page", async ({ page }) => {
  await openEditor(page, { preset: "snakes" });
  const svg = String(await downloaded(page, button(page, "Download SVG")));
  const jumps = (await file(page)).squares.flatMap(({ move }, from) => (move ? `${from}\u00a0→\u00a0${move.to}` : []));
  expect(svg.match(/\d+\s→\s\d+/g).sort()).toEqual(jumps.sort());
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a board that moves by cards says to draw again", async ({ page }) => {
  await openEditor(page, { preset: "colours" });
  const svg = String(await downloaded(page, button(page, "Download SVG")));
  expect(svg).toContain("draw again");
  expect(svg).not.toMatch(/roll|throw/);
});

test("on a race the arrow keys go the way that they point, and stop at the edge", async ({ page }) => {
  const walks = {
    snakes: { Up: 20, Right: 19, Down: 2, Left: 1 },
    goose: { Up: 28, Right: 29, Down: 2, Left: 1 },
  };
  for (const [preset, walk] of Object.entries(walks)) {
    await openEditor(page, { preset });
    await expect(field(page, "Board")).toHaveValue(preset);
    await square(page, 1).click();
    for (const [way, reached] of Object.entries(walk)) {
      await page.keyboard.press(`Arrow${way}`);
      await expect(square(page, reached)).toBeFocused();
    }
  }
  await page.keyboard.press("ArrowDown");
  await expect(square(page, 1)).toBeFocused();
});
