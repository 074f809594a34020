import { expect } from "@playwright/test";
import { button, choose, disclose, linkOf, problem, test } from "./support.js";

const box = (page) => page.locator(".duel details textarea");
const answer = (page) => page.locator(".duel .answer-holder:not(.stale)");

test.beforeEach(async ({ page }) => {
  await page.goto("#/compare");
  await disclose(page, "Paste a contest problem");
});

test("a paste that fits both forms is asked about, and a link keeps the answer", async ({ page }) => {
  await box(page).fill("1 5 4 12\n1 4 1 6");
  await expect(page.getByText("This fits both forms")).toBeVisible();
  await expect(answer(page)).toHaveCount(0);
  await button(page, "Lowest and highest faces of two dice").click();
  await expect(answer(page)).toContainText(/ALICE.*Alice wins88\.9%/);
  const link = await linkOf(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(answer(page)).toContainText(/ALICE.*Alice wins88\.9%/);
  await choose(page, "Faces");
  await expect(answer(page)).toContainText("BOB");
});

test("a paste that fits one form needs no choice, and a mistake names its line", async ({ page }) => {
  await box(page).fill("1 8 1 8\r\n1 10 2 5\r\n");
  await expect(answer(page)).toContainText("TIED");
  await box(page).fill("0 0 -3 3\n1 1 1 1");
  await expect(answer(page)).toContainText(/BOB.*Alice wins14\.3%/);
  await box(page).fill("2 4 6 4\n8 2 6 6");
  await expect(answer(page)).toContainText("Alice throws 2 dice and Bob 4 dice");
  await box(page).fill("1 8 1 8\n\n10 1 2 5");
  await expect(problem(page, "Line 3: a die's lowest face must come before")).toBeVisible();
  await expect(answer(page)).toHaveCount(0);
  await choose(page, "Ranges");
  await box(page).fill("1 8 1 8\n1 x");
  await expect(problem(page, "Line 2: expected four whole numbers")).toBeVisible();
});
