// Editions, and the decisions of a game in progress.

import { expect } from "@playwright/test";
import init, { boardIncome, boardOdds } from "longrun";
import { boardFile, csv, openWith, retype } from "./board-support.js";
import { button, choose, field, holdBack, linkOf, problem, square, test } from "./support.js";

await init();
const best = (page) => page.getByTestId("next-step");

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("London comes first, and each edition has its own names, cards and currency", async ({ page }) => {
    await openWith(page, { question: "buy" });
    await expect(field(page, "Board")).toHaveValue("euler84");
    await expect(field(page, "Board").locator("option").first()).toHaveText(/^London/);
    await field(page, "Board").selectOption("marylebone");
    const rent = boardIncome({ board: boardFile("london-marylebone") }).at(-1).perRoll[4];
    await expect(square(page, 39)).toHaveAccessibleName(`Mayfair £${rent.toFixed(2)}`);
    await expect(field(page, "Faces per die")).toBeHidden();
    await expect(page.getByText("not confirmed")).toBeHidden();
    await field(page, "Board").selectOption("italy");
    await expect(square(page, 39)).toHaveAccessibleName(/^Parco della Vittoria €/);
    await expect(page.getByText("not confirmed")).toBeVisible();
  });
});

test("an older link that chooses names keeps them, with its own cards", async ({ page }) => {
  await page.goto("#/board?v=1&preset=official&names=uk&heat=exact&seed=s");
  const odds = boardOdds({ board: "official" }).probabilities[5];
  await expect(square(page, 5)).toHaveAccessibleName(`Kings Cross Station ${(100 * odds).toFixed(2)}%`);
  await expect(page.getByText("Only the names differ")).toBeVisible();
});

test("stations own no houses, and what has no price has no payback", async ({ page }) => {
  await openWith(page, { question: "buy", preset: "us" });
  const groups = await csv(page, "Rent and payback");
  expect(groups[0]).toMatchObject({ Name: "Orange", "You own": "3 houses", Cost: "1460" });
  expect(groups.find(({ Name }) => Name === "Stations")).toMatchObject({ "You own": "The whole group", Cost: "800" });
  await openWith(page, { question: "buy", owned: 0, file: { format: 3, squares: [{ rent: [5] }, {}, {}] } });
  await expect(page.locator(".headline")).toContainText("Nothing here has both");
  expect((await csv(page, "Rent and payback"))[0]).toMatchObject({ Cost: "", "Opponents' rolls to pay back": "" });
});

test("the next step follows what is owned and the cash in hand", async ({ page }) => {
  const income = boardIncome({ board: boardFile("united-states") });
  const added = (square, from, to) => {
    const { perRoll } = income.find((property) => property.square === square);
    return perRoll[to] - (perRoll[from] ?? 0);
  };
  await openWith(page, { question: "buy", preset: "us" });
  await choose(page, "My next step");
  for (const owned of [16, 18]) await square(page, owned).click();
  await expect(best(page)).toHaveText("Buy New York Avenue");
  const gain = added(19, undefined, 1) + added(16, 0, 1) + added(18, 0, 1);
  await expect(page.locator(".headline")).toContainText(`It costs $200, and adds $${gain.toFixed(2)}`);
  await field(page, "Add a property").selectOption({ label: "New York Avenue" });
  await field(page, "New York Avenue").selectOption({ label: "3 houses" });
  await expect(field(page, "Tennessee Avenue")).toHaveValue("2");
  await expect(best(page)).toHaveText(/^3 houses on (?!.*New York).* and /);
  await retype(page, "Cash in hand", "1,00");
  await expect(problem(page, "whole number")).toBeVisible();
  await expect(page.locator(".in-sight")).toContainText("Out of date");
  await retype(page, "Cash in hand", "59");
  await linkOf(page);
  await page.reload();
  await expect(best(page)).toHaveText("Nothing is within reach");
  await button(page, "Remove New York Avenue").click();
  await expect(square(page, 18)).toHaveAccessibleName("Tennessee Avenue ✓");
  await button(page, "Undo").click();
  await expect(square(page, 18)).toHaveAccessibleName("Tennessee Avenue ✓ 2");
  await expect(square(page, 19)).toHaveAccessibleName("New York Avenue ✓ 3");
});

test("a race says who will win from where the tokens stand", async ({ page }) => {
  await openWith(page, { question: "fromHere", preset: "snakes" });
  await choose(page, "Who will win");
  await expect(page.getByTestId("winner")).toHaveText("Player 1 wins 50.8%");
  await square(page, 10).click();
  await choose(page, "2");
  await square(page, 15).click();
  await button(page, "Add a player").click();
  await expect(field(page, "Player 3 is on")).toBeFocused();
  await field(page, "Player 3 is on").selectOption("27");
  await expect(page.locator(".players b")).toHaveText(["wins 28.8%", "wins 33.7%", "wins 37.5%"]);
  await expect(page.locator(".token")).toHaveText(["1", "2", "3"]);
});

test("while a question is being fetched, the board says so and takes no tap for another", async ({ page }) => {
  await openWith(page, { question: "buy", preset: "us" });
  await expect(button(page, "Download CSV: Rent and payback")).toBeVisible();
  const release = await holdBack(page, "**/*.js");
  await choose(page, "My next step");
  await expect(page.locator(".in-sight")).toContainText("Setting out the board…");
  await square(page, 16).click({ force: true });
  await expect(square(page, 16)).toHaveAttribute("aria-pressed", "false");
  const tap = square(page, 18).click();
  release();
  await tap;
  await expect(square(page, 18)).toHaveAccessibleName("Tennessee Avenue ✓");
});
