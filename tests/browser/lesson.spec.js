import { expect } from "@playwright/test";
import init, { rollMany } from "longrun";
import { button, disclose, downloaded, field, linkOf, linkTo, problem, test } from "./support.js";

const WAY_IN = "In class: watch the frequency settle";
const shown = (page, id) => page.getByTestId(id);
const lit = (page) => page.locator(".case-grid mark");
const counts = (page) => page.getByRole("region", { name: "Counts: table" });
const column = (page, place) => counts(page).locator(`tbody tr > :nth-child(${place})`);

async function openLesson(page, text) {
  await page.goto("#/dice");
  await button(page, WAY_IN).click();
  await expect(lit(page)).toHaveCount(6);
  if (text) await field(page, "Dice to roll").fill(text);
}

test("cases are counted and lit, where they are equally likely", async ({ page }) => {
  await openLesson(page);
  await expect(page.getByRole("heading", { name: "6 of 36 cases give 7" })).toBeVisible();
  await expect(page.locator(".case-grid tbody td")).toHaveCount(36);
  await field(page, "Outcome").selectOption({ label: "10" });
  await field(page, "Count").selectOption("atLeast");
  await expect(lit(page)).toHaveText(["10", "10", "11", "10", "11", "12"]);
  await expect(shown(page, "probability")).toHaveText("16.7%");
  await button(page, "3d6").click();
  await expect(counts(page).getByRole("row", { name: /^9 25 of 216/ })).toBeVisible();
  await expect(counts(page).getByRole("row", { name: /^10 27 of 216/ })).toBeVisible();
  await field(page, "Dice to roll").fill("2d6ro1");
  await expect(page.getByText(/^Cases are counted only/)).toBeVisible();
  await expect(counts(page)).not.toContainText(" of ");
});

test("a class with one link stops at the same roll, with the counts of rollMany", async ({ page, context }) => {
  await init();
  const expected = rollMany("2d6", { times: 54_321, seed: "3B" }).map(([, times]) => times.toLocaleString("en"));
  await openLesson(page);
  await disclose(page, "For the teacher");
  await field(page, "Your question for the class").fill("Is <b>7</b> lucky?");
  await field(page, "Seed").fill("3B ");
  await field(page, "Stop at roll").fill("54321");
  const link = await linkOf(page);
  await button(page, "Full speed").click();
  await expect(column(page, 3)).toHaveText(expected);
  const csv = String(await downloaded(page, button(page, "Download the counts as CSV")));
  expect(csv).toMatch(new RegExp(`\\n7,${expected[5].replace(",", "")},54321,0\\.1\\d+,0\\.1666+7,6,36\\n`));
  await field(page, "Stop at roll").pressSequentially("0");
  await button(page, "+100").click();
  await expect(shown(page, "rolls")).toHaveText("54,421");

  const pupil = await context.newPage();
  await pupil.goto(link);
  await expect(pupil.getByRole("heading", { name: "Is <b>7</b> lucky?" })).toBeVisible();
  await expect(shown(pupil, "rolls")).toHaveText("0");
  await button(pupil, "Roll").click();
  await expect(pupil.getByRole("img", { name: /^d6: / })).toHaveCount(2);
  for (const rolls of ["10,001", "20,001", "30,001", "40,001", "50,001", "54,321"]) {
    await button(pupil, "+10,000").click();
    await expect(shown(pupil, "rolls")).toHaveText(rolls);
  }
  await expect(column(pupil, 3)).toHaveText(expected);
  await button(pupil, "Roll").click();
  await expect(shown(pupil, "rolls")).toHaveText("54,322");
});

test("a hidden answer shows nowhere, survives the link, and is revealed over the same run", async ({ page }) => {
  await openLesson(page);
  await button(page, "+100").click();
  await expect(shown(page, "rolls")).toHaveText("100");
  await button(page, "Hide the answer and start again").click();
  await expect(shown(page, "rolls")).toHaveText("0");
  const hiddenLink = await linkOf(page);
  await page.reload();
  await button(page, "+100").click();
  await expect(shown(page, "rolls")).toHaveText("100");
  await expect(shown(page, "probability")).toHaveText("?");
  await expect(page.locator("main .primary")).toHaveText(["Roll"]);
  await disclose(page, "Many runs at once");
  await expect(page.locator(".run.faint")).toHaveCount(30);
  await expect(page.locator(".funnel, .exact, .case-grid, .odds")).toHaveCount(0);
  expect(String(await downloaded(page, button(page, "Download the counts as CSV")))).not.toMatch(/Probability|cases/);
  await expect(page.locator("main")).not.toContainText(/of 36|16\.7|Expected/);
  await button(page, "Reveal the exact answer").click();
  await expect(page.locator(".funnel")).toHaveCount(2);
  await expect(shown(page, "rolls")).toHaveText("100");
  await expect(page).not.toHaveURL(hiddenLink);
  await page.goBack();
  await expect(shown(page, "probability")).toHaveText("?");
  await expect(shown(page, "rolls")).toHaveText("100");
});

test("a pupil's first key rolls, and reveals nothing", async ({ page }) => {
  await page.goto(linkTo("dice", { lesson: true, hidden: true }));
  await expect(button(page, "Roll")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(shown(page, "rolls")).toHaveText("1");
  await expect(shown(page, "probability")).toHaveText("?");
});

test("a run comes back with its roll, and goes on as if it had never left", async ({ page }) => {
  await init();
  await page.goto(linkTo("dice", { lesson: true, seed: "3B" }));
  await button(page, "+100").click();
  await expect(shown(page, "rolls")).toHaveText("100");
  await field(page, "Dice to roll").fill("2d65");
  await expect(shown(page, "rolls")).toHaveText("0");
  await page.keyboard.press("Backspace");
  await expect(shown(page, "rolls")).toHaveText("100");
  await button(page, "+100").click();
  await expect(column(page, 3)).toHaveText(rollMany("2d6", { times: 200, seed: "3B" }).map(([, times]) => `${times}`));

  await button(page, "3d6").click();
  await expect(shown(page, "rolls")).toHaveText("0");
  await button(page, "Roll").click();
  await expect(shown(page, "rolls")).toHaveText("1");
  await button(page, "2d6").click();
  await expect(shown(page, "rolls")).toHaveText("0");
  await button(page, "3d6").click();
  await expect(shown(page, "rolls")).toHaveText("1");
  await button(page, "Reset").click();
  await button(page, "2d6").click();
  await expect(lit(page)).toHaveCount(6);
  await button(page, "3d6").click();
  await expect(shown(page, "probability")).toHaveText("12.5%");
  await expect(shown(page, "rolls")).toHaveText("0");
});

test("a mistake, or too many outcomes, leaves nothing to roll", async ({ page }) => {
  await openLesson(page, "2d");
  await expect(page.locator(".experiment")).toHaveAttribute("inert");
  await field(page, "Dice to roll").fill("d1000");
  await expect(problem(page, "too many outcomes")).toBeVisible();
  await expect(page.locator(".experiment")).toHaveCount(0);
  await field(page, "Dice to roll").fill("d1000 > 900");
  await expect(shown(page, "probability")).toHaveText("10.0%");
  await disclose(page, "For the teacher");
  await field(page, "Stop at roll").fill("soon");
  await expect(page.locator(".experiment")).toHaveAttribute("inert");
});

test("the keyboard goes in and out without losing its place", async ({ page }) => {
  await page.goto("#/dice");
  await button(page, WAY_IN).press("Enter");
  await expect(button(page, "Roll")).toBeFocused();
  await button(page, "Leave the lesson").press("Enter");
  await expect(button(page, WAY_IN)).toBeFocused();
});

test("Roll is in view on a projector and on a phone", async ({ page }) => {
  await openLesson(page);
  for (const [width, height] of [
    [1024, 768],
    [360, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate("scrollTo(0, 0)");
    await expect(button(page, "Roll")).toBeInViewport();
  }
});
