import { expect } from "@playwright/test";
import init, { boardReach } from "longrun";
import { openWith } from "./board-support.js";
import { button, choose, disclose, field, linkOf, square, test } from "./support.js";

await init();
const answer = (page) => page.getByTestId("reach");
const tries = (page) => page.getByTestId("tries");
const targets = (page) => page.locator('.cell[aria-pressed="true"]');
const percent = (options) => `${(100 * boardReach({ board: "official", ...options }).chance).toPrecision(3)}%`;

const open = (page, query = "preset=official") => page.goto(`#/board?v=1&question=fromHere&seed=s&${query}`);

test("it opens on Pacific Avenue and the dark blues, by turn and by roll, with the rent", async ({ page }) => {
  await open(page);
  await expect(answer(page)).toHaveText("29.4% this turn");
  await expect(page.locator(".headline")).toContainText(/Pacific Avenue.*Park Place or Boardwalk/);
  await choose(page, "Rolls");
  await expect(answer(page)).toHaveText("28.5% this roll");
  await field(page, "Park Place").selectOption({ label: "One property alone" });
  await field(page, "Boardwalk").selectOption({ label: "A hotel" });
  // A six, or an eight, or a five and then the one card in sixteen.
  const rent = (5 / 36) * 35 + (5 / 36 + 4 / 36 / 16) * 2000;
  await expect(page.getByText(`Rent to expect in 1 roll: ${rent.toFixed(2)}`)).toBeVisible();
});

test("the token, the targets and the distance are chosen on the board, and are all in the link", async ({ page }) => {
  await open(page);
  await button(page, "Clear targets").click();
  await expect(answer(page)).toHaveText("Press some squares");
  await button(page, "Orange").click();
  await square(page, 5).click();
  await expect(targets(page)).toHaveCount(4);
  await square(page, 5).press("ArrowRight");
  await square(page, 6).press("ArrowLeft");
  await page.keyboard.press("Enter");
  await choose(page, "Moves the token");
  await square(page, 10).click();
  await field(page, "As a prisoner").check();
  await page.getByRole("slider").fill("3");
  await disclose(page, "Settings");
  await field(page, "In jail").selectOption("wait");
  await expect(answer(page)).toHaveText("41.4% within 3 turns");
  const question = { from: 10, inJail: true, targets: [16, 18, 19], turns: 3 };
  await expect(page.getByRole("row", { name: /^Lands on a target/ }).getByRole("cell")).toHaveText([
    percent(question),
    "41.4%",
  ]);
  await linkOf(page);
  await page.reload();
  await expect(answer(page)).toHaveText("41.4% within 3 turns");
  await expect(targets(page)).toHaveCount(3);
});

test("it simulates on request, converges, repeats with a seed, and never mixes two questions", async ({ page }) => {
  const twenty = async () => {
    for (let press = 0; press < 20; press++) await button(page, "One try").dispatchEvent("click");
    await expect(tries(page)).toContainText("of 20 tries");
  };
  await open(page);
  await expect(answer(page)).toHaveText("29.4% this turn");
  await expect(tries(page)).toBeHidden();
  await disclose(page, "Simulate it");
  await twenty();
  const first = await tries(page).textContent();
  await button(page, "Reset").click();
  await twenty();
  await expect(tries(page)).toHaveText(first);
  await button(page, "Full speed").click();
  await expect(tries(page)).toHaveText(/29\.[2-5]\d% of \d+,\d{3},\d{3} tries/);
  await square(page, 38).click();
  await expect(tries(page)).toHaveText("Nothing has been tried yet.");
});

test("another board starts from its own example, and a finished race stays finished", async ({ page }) => {
  await open(page);
  await button(page, "Orange").click();
  await field(page, "Board").selectOption("snakes");
  await expect(answer(page)).toHaveText(/^5\d\.\d% within 32 turns$/);
  await expect(square(page, 100)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("a finished race stays finished")).toBeVisible();
});

test("a square that sends the token on is landed on, and the wait stands beside the chance", async ({ page }) => {
  await openWith(page, { question: "fromHere", preset: "us", from: 23, targets: [30], aheadIn: "roll" });
  await expect(answer(page)).toHaveText("16.7% this roll");
  await choose(page, "Turns");
  await expect(page.getByTestId("wait")).toHaveText("About 29 turns until it lands there.");
  await openWith(page, { question: "fromHere", preset: "goose", targets: [1] });
  await expect(answer(page)).toHaveText(/^0% within/);
  await expect(page.getByTestId("wait")).toHaveText("It can never land there.");
});

test("a spread that has run out does not start again when the horizon grows", async ({ page }) => {
  await open(page, "preset=goose");
  await choose(page, "Rolls");
  const slider = page.getByRole("slider");
  const horizon = Number(await slider.getAttribute("max"));
  await slider.fill(String(horizon - 1));
  await button(page, "Spread").click();
  await expect(slider).toHaveValue(String(horizon));
  await choose(page, "Turns");
  await expect(slider).not.toHaveAttribute("max", String(horizon));
  expect(await button(page, "Stop").count()).toBe(0);
  await expect(slider).toHaveValue(String(horizon));
});

test("a phone shows how to move the token, and a race's finish does not take the whole scale", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page);
  await expect(page.getByText("Moves the token")).toBeInViewport({ ratio: 1 });
  await field(page, "Board").selectOption("snakes");
  await expect(square(page, 100)).toHaveAccessibleName(/ 5\d\.\d%$/);
  await expect(page.locator(".scale")).toHaveText(/≥ \d\.\d%$/);
  await page.setViewportSize({ width: 1024, height: 768 });
  await field(page, "Board").selectOption("us");
  await expect(answer(page)).toHaveText("29.4% this turn");
  await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
});
