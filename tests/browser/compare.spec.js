import { expect } from "@playwright/test";
import { button, disclose, field, problem, test } from "./support.js";

const verdict = (page) => page.getByTestId("verdict");

test.beforeEach(({ page }) => page.goto("#/compare"));

test("up to eight dice are compared, and a bad one keeps the chart", async ({ page }) => {
  await expect(page.getByRole("row", { name: "Greatsword 7.00 2.42 7 2 to 12" })).toBeVisible();
  for (let entry = 3; entry < 8; entry++) await button(page, "Add dice").click();
  await expect(button(page, "Add dice")).toBeDisabled();
  await expect(page.locator(".comparison .curve")).toHaveCount(8);
  await field(page, "Dice of entry 1").fill("2d");
  await expect(problem(page, "number of faces")).toBeVisible();
  await expect(page.locator(".comparison .curve")).toHaveCount(8);
});

test("Efron's dice go round in a circle", async ({ page }) => {
  await button(page, "Try Efron's dice").click();
  await expect(page.getByText("A beats B beats C beats D beats A")).toBeVisible();
});

test("a duel explains its verdict, and the match converges", async ({ page }) => {
  await expect(page.locator(".duel")).toContainText(
    /ALICE.*Alice wins50\.0%Tie8\.33%Bob wins41\.7%Decided by symmetry/,
  );
  await field(page, "Dice of the first side").fill("d{0,0,0,0,0,100}");
  await field(page, "Dice of the second side").fill("d6");
  await expect(page.locator(".duel")).toContainText(/BOB.*Decided by counting/);
  await expect(page.getByTestId("rounds")).toHaveText("1,000,000 rounds");
  await expect(page.locator(".duel .legend")).toContainText(/Bob wins 83\.[0-6]%/);
});

test("contest problems are pasted, and a bad one names its line", async ({ page }) => {
  await disclose(page, "Paste a contest problem");
  const box = page.getByLabel(/^M and N/);
  await box.fill("2 2\n6 4\n4 6");
  await expect(verdict(page)).toHaveText("TIED");
  await box.fill("2 2\n6 x\n4 6");
  await expect(problem(page, "Line 2: expected the faces of Alice's die 2")).toBeVisible();
  await box.fill(`1000 1000\n${"1000000000 ".repeat(1999)}999999999`);
  await expect(verdict(page)).toHaveText("ALICE");
  await expect(page.getByText("too large to work out")).toBeVisible();
});
