import { expect } from "@playwright/test";
import { button, downloaded, field, linkOf, problem, test } from "./support.js";

const line = (page) => field(page, "Dice to roll");
const showTable = (page) =>
  page
    .locator(".variation")
    .getByRole("button", { name: /Show as a table/ })
    .click();
const row = (page, name) => page.locator(".variation").getByRole("row", { name, exact: true });

async function vary(page, text, name) {
  await page.goto("#/dice");
  await line(page).fill(text);
  await button(page, `Vary ${name}`).click();
}

test("an unknown name is offered a let, and then a curve with its table, CSV and link", async ({ page, context }) => {
  await page.goto("#/dice");
  await line(page).fill("d20+5 >= ac");
  await page.getByRole("button", { name: /^let ac = / }).click();
  await button(page, "Vary ac").click();
  await field(page, "From").fill("10");
  await field(page, "To").fill("25");
  const other = await context.newPage();
  await other.goto(await linkOf(page));
  await expect(other.getByRole("img", { name: "The chance, for ac from 10 to 25" })).toBeVisible();
  await showTable(other);
  await expect(row(other, "17 45.0%")).toBeVisible();
  await button(other, "Download: The chance, for ac from 10 to 25").click();
  const csv = String(await downloaded(other, button(other.locator(".variation"), "CSV")));
  const rows = csv.trim().split("\n").slice(1);
  expect(rows).toHaveLength(16);
  for (const [ac, chance] of rows.map((row) => row.split(",").map(Number)))
    expect(chance).toBeCloseTo((26 - ac) / 20, 12);
  await button(other, "Vary ac").click();
  await expect(other.locator(".variation")).toHaveCount(0);
});

test("a wrong range or text leaves the curve marked as out of date", async ({ page }) => {
  await vary(page, "let n = 15 in (n)d6", "n");
  await expect(page.getByText("The mean, for n from 10 to 25")).toBeVisible();
  for (const [box, wrong, right, why] of [
    [field(page, "To"), "210", "209", "201 values, and the most is 200"],
    [field(page, "To"), "10", "25", "at least one step above"],
    [field(page, "In steps of"), "0", "5", "whole number from 1"],
    [line(page), "let n = 15 in (n)d", "let n = 15 in (n)d8", "faces"],
  ]) {
    await box.fill(wrong);
    await expect(problem(page, why)).toBeVisible();
    await expect(page.locator(".variation[inert]")).toBeVisible();
    await box.fill(right);
    await expect(page.locator(".variation:not([inert])")).toBeVisible();
  }
  await line(page).fill("3d6");
  await expect(page.locator(".variation, .variation-controls")).toHaveCount(0);
});

test("a value with no odds is a gap, with its reason", async ({ page }) => {
  await vary(page, "let n = 3 in 12 / (n - 2)", "n");
  await expect(problem(page, /no answer where n is 2.*divides by zero/)).toBeVisible();
  await showTable(page);
  await expect(row(page, "2 –")).toBeVisible();
  await expect(row(page, "5 4.00")).toBeVisible();
});

test("a long sweep shows progress, and can be cancelled", async ({ page }) => {
  await vary(page, "let n = 1 in 1000d1000 + n*d2", "n");
  await field(page, "To").fill("200");
  const controls = page.locator(".variation-controls");
  await expect(controls.locator("progress[value]")).toBeVisible();
  await controls.getByRole("button", { name: "Cancel" }).click();
  await expect(problem(page, "Cancelled")).toBeVisible();
});

test("in Compare, two attacks are varied together and their crossing is marked", async ({ page }) => {
  await page.goto("#/compare");
  await button(page, "Try two attacks").click();
  await expect(page.locator(".crossings li")).toHaveText(["Careful overtakes Mighty as ac goes from 17 to 18."]);
  await expect(page.locator(".crossing")).toHaveCount(1);
  await showTable(page);
  await expect(row(page, "10 10.25 14.00 3.75")).toBeVisible();
  await expect(row(page, "17 6.40 6.65 0.25")).toBeVisible();
});

test("entries that write a name differently are not said to share one value", async ({ page }) => {
  await page.goto("#/compare");
  await field(page, "Dice of entry 1").fill("let n = 2 in (n)d6");
  await field(page, "Dice of entry 2").fill("let n = 5 in (n)d4");
  await button(page, "Vary n").click();
  await expect(page.locator(".as-written")).toHaveText("As written, with n = 2 and n = 5");
});

test("two names give a table of heat", async ({ page }) => {
  await page.goto("#/compare");
  await button(page, "Share definitions").click();
  await field(page, "Shared definitions").fill("let n = 3\nlet k = 1");
  for (const entry of [3, 2]) await button(page, `Remove entry ${entry}`).click();
  await field(page, "Dice of entry 1").fill("count((n)d10, >=8) >= k");
  for (const [name, to] of Object.entries({ n: "10", k: "5" })) {
    await button(page, `Vary ${name}`).click();
    await field(field(page, `The range of ${name}`), "To").fill(to);
  }
  await expect(page.locator(".heat-cell")).toHaveCount(50);
  await showTable(page);
  await expect(row(page, "5 83.193% 47.178% 16.308% 3.078% 0.243%")).toBeVisible();
  await button(page, "Vary n").click();
  await expect(page.getByText("The chance, for k from 1 to 5")).toBeVisible();
});
