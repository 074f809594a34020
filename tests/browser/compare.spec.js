import { expect } from "@playwright/test";
import { button, disclose, downloaded, field, linkOf, problem, test } from "./support.js";

const verdict = (page) => page.getByTestId("verdict");

const contest = (page) => page.getByLabel(/^M and N/);

async function paste(page, text) {
  await disclose(page, "Paste a contest problem");
  await contest(page).fill(text);
}

test.beforeEach(({ page }) => page.goto("#/compare"));

test("up to eight dice are compared, and a bad one leaves the chart to the rest", async ({ page }) => {
  await expect(page.getByRole("row", { name: "Greatsword 7.00 2.42 7 2 to 12" })).toBeVisible();
  for (let entry = 3; entry < 8; entry++) await button(page, "Add dice").click();
  await expect(button(page, "Add dice")).toBeDisabled();
  await expect(page.locator(".comparison .curve")).toHaveCount(8);
  await field(page, "Dice of entry 1").fill("2d");
  await expect(problem(page, "number of faces")).toBeVisible();
  await expect(page.locator(".comparison .curve")).toHaveCount(7);
});

test("Efron's dice go round in a circle, which a wrong entry breaks", async ({ page }) => {
  await button(page, "Try Efron's dice").click();
  await expect(page.getByText("A beats B beats C beats D beats A")).toBeVisible();
  await field(page, "Dice of entry 1").fill("hello");
  await expect(problem(page, "hello")).toBeVisible();
  await expect(page.getByText("go round in a circle")).toHaveCount(0);
  await expect(page.getByRole("rowheader")).toHaveText(["B", "C", "D", "B", "C", "D"]);
});

test("a duel explains its verdict, and the match converges", async ({ page }) => {
  await expect(page.locator(".duel")).toContainText(
    /ALICE.*Alice wins50\.0%Tie8\.33%Bob wins41\.7%Decided by symmetry/,
  );
  await field(page, "Dice of the first side").fill("d{0,0,0,0,0,100}");
  await field(page, "Dice of the second side").fill("d6");
  await expect(page.locator(".duel")).toContainText(/BOB.*Decided by the exact odds/);
  await expect(page.getByTestId("rounds")).toHaveText("1,000,000 rounds");
  await expect(page.locator(".duel .legend")).toContainText(/Bob wins 83\.[0-6]%/);
  await field(page, "Dice of the first side").fill("d6 + (200d2 = 400)");
  await expect(page.locator(".duel")).toContainText(/ALICE.*Decided by counting/);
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

const MISTAKES = {
  "a wrong paste": [(page) => paste(page, "1 1\nx"), "Line 2"],
  "a side with no value": [(page) => field(page, "Dice of the first side").fill("d4/0"), "divides by zero"],
  "a half-typed side": [(page) => field(page, "Dice of the first side").fill("2d"), "number of faces"],
};

for (const [mistake, [make, message]] of Object.entries(MISTAKES)) {
  test(`after ${mistake}, the earlier verdict and match are marked and out of reach`, async ({ page }) => {
    await expect(verdict(page)).toHaveText("ALICE");
    await make(page);
    await expect(problem(page, message)).toBeVisible();
    await expect(page.locator(".duel").getByText("Out of date")).toBeVisible();
    await expect(page.locator(".duel [inert]")).toContainText(/ALICE.*Play again/);
    await field(page, "Dice of the first side").fill("d4");
    await expect(verdict(page)).toHaveText("BOB");
    await expect(page.locator(".duel :is(.stale, .problem)")).toHaveCount(0);
  });
}

test("a verdict names the sides as the user does, and a contest's as the contest does", async ({ page }) => {
  await field(page, "Name of the first side").fill("Bob");
  await field(page, "Name of the second side").fill("Carol");
  await expect(page.locator(".verdict")).toHaveText("Bob is likelier to roll higher.");
  await paste(page, "1 1\n4\n6");
  await expect(page.locator(".verdict")).toHaveText("BOB Bob is likelier to roll higher.");
  await contest(page).fill("1 1\n6\n4");
  await expect(page.locator("[aria-live]")).toHaveText("Alice is likelier to roll higher.");
});

test("a pasted contest is kept across views, and is in the link", async ({ page, context }) => {
  await paste(page, "1 1\n4\n6");
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(field(page, "Dice to roll")).toBeVisible();
  await page.getByRole("link", { name: "Compare" }).click();
  const other = await context.newPage();
  await other.goto(await linkOf(page));
  for (const tab of [page, other]) {
    await expect(verdict(tab)).toHaveText("BOB");
    await expect(contest(tab)).toHaveValue("1 1\n4\n6");
  }
});

test("a later notice leaves an Undo in place, and a double click acts once", async ({ page }) => {
  await paste(page, "1 1\n4\n6");
  await button(page, "Clear it").click();
  await button(page, "Try Efron's dice").click();
  await linkOf(page);
  await expect(button(page, "Undo")).toHaveCount(2);
  await button(page, "Undo").first().dblclick();
  await expect(field(page, "Name of entry 1")).toHaveValue("Greatsword");
  await button(page, "Undo").click();
  await expect(verdict(page)).toHaveText("BOB");
  await button(page, "Remove entry 1").dblclick();
  await expect(page.locator(".comparison .entry")).toHaveCount(2);
});

test("a downloaded image has a caption beneath it", async ({ page }) => {
  const png = await downloaded(page, button(page, "Download as an image: The odds, side by side"));
  const figureHeight = await page.locator(".comparison figure").evaluate((figure) => figure.offsetHeight);
  const inkBeneath = async ([base64, top]) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, top, image.width, image.height - top).data.filter((level) => level < 100).length;
  };
  expect(await page.evaluate(inkBeneath, [png.toString("base64"), 2 * (20 + figureHeight)])).toBeGreaterThan(1000);
});

test("past the budget, the comparison and the duel each work longer on request", async ({ page }) => {
  const workLonger = button(page, "Work longer on the exact odds");
  await field(page, "Dice of entry 1").fill("240d100kh120");
  await expect(problem(page, "work budget")).toBeVisible();
  await workLonger.click();
  await expect(page.getByRole("row", { name: /^Greatsword .* 120 to 12,000$/ })).toBeVisible();
  await field(page, "Dice of the second side").fill("240d100kh120");
  await workLonger.click();
  await expect(verdict(page)).toHaveText("BOB");
  await expect(workLonger).toHaveCount(0);
});
