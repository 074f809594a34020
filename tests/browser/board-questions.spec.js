// Each answer on the Board says what it is an answer to, on the page and in what is downloaded.

import { expect } from "@playwright/test";
import init, { boardIncome, boardOdds } from "longrun";
import Papa from "papaparse";
import { boardFile, csv, openWith } from "./board-support.js";
import { button, choose, disclose, downloaded, field, linkOf, openBoard, problem, square, test } from "./support.js";

await init();
const rolls = (page) => page.getByTestId("rolls");
const legend = (page) => page.locator(".heat-legend");
const sum = (rows, column) => rows.reduce((total, row) => total + Number(row[column]), 0);

test("the question and its controls are in the link", async ({ page }) => {
  await openBoard(page);
  await choose(page, "What to buy");
  await field(page, "You own").selectOption({ label: "A hotel" });
  await linkOf(page);
  await page.reload();
  await expect(legend(page)).toContainText("A hotel: rent");
});

test("one property alone is listed by property, and rent keeps the heat through other changes", async ({ page }) => {
  await page.goto("#/board?v=1&question=buy");
  await field(page, "You own").selectOption({ label: "One property alone" });
  const rows = await csv(page, "Rent and payback");
  const boardwalk = rows.find((row) => row.Name === "Boardwalk");
  const rent = boardIncome().at(-1).perRoll[0];
  expect(rows).toHaveLength(28);
  expect(Number(boardwalk["Rent for each opponent's roll"])).toBeCloseTo(rent, 10);
  expect(Number(boardwalk["Opponents' rolls to pay back"])).toBeCloseTo(400 / rent, 6);
  await disclose(page, "Settings");
  await button(page, "Pin these odds").click();
  await field(page, "Board").selectOption("us");
  await expect(square(page, 39)).toHaveAccessibleName(
    `Boardwalk $${boardIncome({ board: boardFile("united-states") })
      .at(-1)
      .perRoll[0].toFixed(2)}`,
  );
});

test("the CSV counts each square once, says what it counts, and has no differences before a roll", async ({ page }) => {
  await openBoard(page, "per=turn&dice=2d4");
  await disclose(page, "All the figures");
  const empty = await csv(page, "Classic board");
  expect(sum(empty, "Exact")).toBeCloseTo(1, 10);
  expect(empty.flatMap((row) => [row.Simulated, row.Difference, row.Margin]).join("")).toBe("");
  expect(empty[0]["Board, dice and rules"]).toMatch(/with 2d4\..*Counted by turn/);
  await disclose(page, "For a classroom");
  await button(page, "+10,000").click();
  await expect(rolls(page)).toHaveText("10,000");
  const played = await csv(page, "Classic board");
  expect(sum(played, "Simulated")).toBeCloseTo(1, 10);
  expect(sum(played, "Turns ended here")).toBeLessThan(9000);
  const { inJail } = boardOdds({ per: "turn", dice: "2d4" });
  expect(Number(played[10]["Of which imprisoned: exact"])).toBeCloseTo(inJail, 10);
});

test("images say which dice, rules and buildings they show", async ({ page }) => {
  // An image is drawn from an SVG that holds its text.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
    Object.defineProperty(HTMLImageElement.prototype, "src", {
      set(address) {
        window.drawn = decodeURIComponent(address);
        set.call(this, address);
      },
    });
  });
  await page.goto("#/board?v=1&question=buy&dice=3d6");
  await page.getByRole("button", { name: /^Download: 3 houses/ }).click();
  for (const name of ["Download as an image: Classic board", "PNG"]) {
    const image = await downloaded(page, button(page, name));
    expect(String(image.subarray(1, 4))).toBe("PNG");
    expect(image.length).toBeGreaterThan(15_000);
    const drawn = (await page.evaluate("window.drawn")).replace(/<\/text><text.*?>/g, " ");
    for (const text of ["with 3d6", "Prisoners pay", "3 houses"]) expect(drawn.includes(text), text).toBe(true);
  }
});

test("a pin says what it holds, shows the smallest change, and is not held against another board", async ({ page }) => {
  await openBoard(page, "heat=exact");
  await disclose(page, "Settings");
  await button(page, "Pin these odds").click();
  await field(page, "Board").selectOption("us");
  const [before, after] = ["euler84", "official"].map((board) => boardOdds({ board }).probabilities);
  await expect(square(page, 10)).toHaveAccessibleName(`Jail −${(100 * (before[10] - after[10])).toFixed(2)}`);
  expect((await page.locator(".cell b").allTextContents()).filter((text) => /^[+−]?0\.0+$/.test(text))).toEqual([]);
  const changes = await csv(page, "Changes in the odds");
  expect(Number(changes[10].Change)).toBeCloseTo(after[10] - before[10], 10);
  expect(changes[10]["Board, dice and rules"]).toMatch(/Jail ends a run.*Pinned: .*Jail does not end a run/);
  await page.evaluate('location.hash = "#/board?v=1&preset=harbour&heat=exact"');
  await expect(page.getByText(/Pinned on another board.*Classic board, with 2d6/)).toBeVisible();
  await expect(legend(page)).toContainText("Exact % of rolls");
});

for (const query of ["seed=class", "data=q1bKyExJSc1TsiopKk2tBQA"]) {
  test(`a seeded or hidden link opens paused, and Reset leaves it so: ${query}`, async ({ page }) => {
    await page.goto(`#/board?v=1&${query}`);
    await expect(button(page, "Play")).toBeVisible();
    await expect(rolls(page)).toHaveText("0");
    await button(page, "Play").click();
    await expect(rolls(page)).not.toHaveText("0");
    await button(page, "Reset").click();
    await expect(button(page, "Play")).toBeVisible();
    await button(page, "+10,000").click();
    await expect(rolls(page)).toHaveText("10,000");
  });
}

test("a hidden answer is in no question, table or download", async ({ page }) => {
  await page.goto("#/board?v=1&question=buy&heat=exact&data=q1bKyExJSc1TsiopKk2tBQA");
  await disclose(page, "All the figures");
  expect(Object.keys((await csv(page, "Classic board"))[0]).join()).not.toMatch(/exact|difference|margin/i);
  await expect(page.getByRole("radio")).toHaveCount(2);
  await choose(page, "Edit");
  await field(page, "What it does").selectOption("jail");
  await button(page, "Undo").click();
  await expect(square(page, 10)).toHaveAccessibleName("Jail");
});

test("with a seed, each shuffle is new, even after a reload", async ({ page }) => {
  const piles = () => page.locator(".pile li").allTextContents();
  const orders = [[]];
  await page.goto("#/board?v=1&seed=s&preset=harbour");
  for (let visit = 0; visit < 2; visit++) {
    await disclose(page, "Settings");
    await expect.poll(piles).toEqual(orders.at(-1));
    await button(page, "Shuffle").click();
    await expect.poll(piles).not.toEqual(orders.at(-1));
    orders.push(await piles());
    await linkOf(page);
    await page.reload();
  }
});

test("going to an edition keeps the jail rule, and takes its own dice", async ({ page }) => {
  await openBoard(page, "heat=exact&dice=2d4");
  await disclose(page, "Settings");
  await field(page, "In jail").selectOption("wait");
  await field(page, "Board").selectOption("us");
  const { probabilities } = boardOdds({ board: boardFile("united-states"), rules: { leaveJail: "wait" } });
  await expect(square(page, 10)).toHaveAccessibleName(`Jail ${(100 * probabilities[10]).toFixed(2)}%`);
});

test("on a phone the board, its progress and its errors stay in sight of the controls", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openBoard(page, "dice=2d100");
  await disclose(page, "Settings");
  // The piles are never solved, however quick the machine.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!(message.input?.piles && message.input.dice === "2d100")) postMessage.call(this, message);
    };
  });
  await button(page, "Shuffle").click();
  await expect(page.locator(".status").getByRole("progressbar")).toBeInViewport();
  await field(page, "Dice: any expression with whole values").fill("d6/2");
  await field(page, "Square names").scrollIntoViewIfNeeded();
  await expect(problem(page, "whole numbers")).toBeInViewport();
  await expect(page.locator(".surface")).toBeInViewport({ ratio: 1 });
});

test("the transition matrix names its states, and its rows are the chances of one roll", async ({ page }) => {
  const squares = [{ name: "A" }, { name: "B" }, { name: "C", move: { to: 0 } }];
  await openWith(page, { seed: "s", file: { format: 3, dice: "d4", squares } });
  await disclose(page, "All the figures");
  const bytes = await downloaded(page, button(page, "Download the transition matrix"));
  const [[corner, ...states], ...rows] = Papa.parse(new TextDecoder().decode(bytes), { skipEmptyLines: true }).data;
  expect(corner).toContain("with d4");
  expect(states).toEqual(["A", "B"]);
  expect(rows).toEqual([
    ["A", "0.5", "0.5"],
    ["B", "0.75", "0.25"],
  ]);
});
