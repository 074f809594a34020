import { expect } from "@playwright/test";
import axe from "axe-core";
import { button, disclose, field, roll, stored, test, upload } from "./support.js";

const line = (page) => field(page, "Dice to roll");
const adder = (page, die) => page.getByRole("button", { name: new RegExp(`^Add a ${die}\\b`) });
const dice = (page) => page.locator(".tray .die");
const entries = (page) => page.locator(".entries li");
const facesOf = (some) => some.evaluateAll((all) => all.map((die) => Number(/: (\d+)/.exec(die.ariaLabel)[1])));
const sum = (numbers) => numbers.reduce((a, b) => a + b);

async function expectThrown(page, faces, rolls) {
  await expect(page.getByTestId("observed")).toContainText(`${rolls} so far`);
  await disclose(page, "Are my rolls fair?");
  await field(page, "Test").selectOption("d6");
  await expect(page.getByTestId("verdict")).toContainText(`${faces} throws`);
}

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });
test.beforeEach(({ page }) => page.goto("#/dice"));

test("taps build a pool, and the buttons stay where they are", async ({ page }) => {
  const place = await adder(page, "d8").boundingBox();
  for (const die of ["d6", "d6", "d8"]) await adder(page, die).tap();
  await expect(line(page)).toHaveValue("2d6+d8");
  await expect(button(page, "Advantage")).toBeDisabled();
  await field(page, "Bonus").selectOption("-2");
  await button(page, "Take off a d6").tap();
  await expect(line(page)).toHaveValue("d6+d8-2");
  expect(await adder(page, "d8").boundingBox()).toEqual(place);
  await button(page, "Take off a d8").press("Enter");
  await expect(adder(page, "d8")).toBeFocused();
  await button(page, "Empty the pool").tap();
  await expect(line(page)).toHaveValue("");
  await button(page, "Roll").tap();
  await expect(page.getByRole("alert").filter({ hasText: /\w/ })).toHaveCount(0);
  await button(page, "Advantage").tap();
  await field(page, "Bonus").selectOption("5");
  await button(page, "Disadvantage").tap();
  await field(page, "Bonus").press("Enter");
  await expect(page.locator(".entries li code")).toHaveText(["2d20kl1+5"]);
  await button(page, "Disadvantage").tap();
  await expect(line(page)).toHaveValue("d20+5");
});

test("the builder shows what is typed, and nothing of a line that is no pool", async ({ page }) => {
  const counts = page.locator(".pool-die b");
  await line(page).fill("1D4 + 2d20kh1 + 50 + 2d4 - 3 # smite");
  await expect(counts).toHaveText(["3", "1"]);
  await expect(field(page, "Bonus")).toHaveValue("47");
  await expect(button(page, "Advantage")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Take off a d20").tap();
  await expect(line(page)).toHaveValue("3d4+47 # smite");
  for (const text of ["4d6dl1", "d20-d4", "2x d6", "d6; d8", "d6[fire]", "2d6*2", "2d6 +"]) {
    await line(page).fill(text);
    await expect(counts).toHaveCount(0);
    await expect(field(page, "Bonus")).toBeDisabled();
  }
  await adder(page, "d10").tap();
  await expect(line(page)).toHaveValue("d10");
});

test("the result, Roll and the latest history are on the first screen, with fifty dice too", async ({ page }) => {
  for (const [index, text] of ["4d6dl1", "8x d20+4 >= 15", "50d20"].entries()) {
    await roll(page, text);
    await expect(dice(page)).toHaveCount([4, 8, 50][index]);
    for (const part of [adder(page, "d6"), button(page, "Roll"), page.locator(".tray"), entries(page).first()])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
  const heights = await page
    .locator(".tray text")
    .evaluateAll((all) => all.map((text) => (text.getAttribute("font-size") * text.ownerSVGElement.clientWidth) / 48));
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(11);
});

test("each roll tumbles with its result already shown, unless motion is reduced", async ({ page }) => {
  await page.addInitScript(() => {
    window.tumbles = [];
    addEventListener("animationstart", ({ target }) => {
      if (!target.closest(".tray")) return;
      const lasts = Number.parseFloat(getComputedStyle(target).animationDuration) > 0;
      window.tumbles.push([lasts, document.querySelector("[data-testid=total]").textContent]);
    });
  });
  await page.reload();
  for (const index of [0, 1]) {
    await roll(page, "d1");
    await expect.poll(() => page.evaluate((at) => window.tumbles[at], index)).toEqual([true, "1"]);
  }
  // An animation of no length may fire no event, so its length is read instead.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await roll(page, "d1+1");
  await expect(page.getByTestId("total")).toHaveText("2");
  await expect(dice(page)).toHaveCSS("animation-duration", "0s");
});

test("repeated tests show each total and how many passed", async ({ page }) => {
  await roll(page, "8x d20+4 >= 15");
  await expect(dice(page)).toHaveCount(8);
  const totals = (await facesOf(dice(page))).map((face) => face + 4);
  await expect(page.getByTestId("total")).toHaveText(totals.map(String));
  const verdicts = await page
    .locator(".tray .tested [role=img]")
    .evaluateAll((all) => all.map((mark) => mark.ariaLabel));
  expect(verdicts).toEqual(totals.map((total) => (total >= 15 ? "Passed" : "Failed")));
  await expect(page.locator(".tray")).toContainText(`${totals.filter((total) => total >= 15).length} of 8 passed`);
  await expect(page.locator(".tray")).not.toContainText("%");
  await expect(page.locator(".entries li > b")).toHaveText(totals.toReversed().map(String));
  await roll(page, "2x d20+30 > d20");
  await expect(page.getByTestId("total")).toHaveText(["Yes", "Yes"]);
});

test("each label has its subtotal", async ({ page }) => {
  await roll(page, "2d6+4 [slash] + 3d8 [radiant]");
  await expect(dice(page)).toHaveCount(5);
  const faces = await facesOf(dice(page));
  const subtotals = [`${sum(faces.slice(0, 2)) + 4} slash`, `${sum(faces.slice(2))} radiant`];
  await expect(page.locator(".subtotals li > span")).toHaveText(subtotals);
});

test("held dice stay, and only the dice thrown count towards fairness", async ({ page }) => {
  await roll(page, "5d6+2");
  await dice(page).nth(0).tap();
  await dice(page).nth(3).press("Space");
  const before = await facesOf(dice(page));
  for (const count of [2, 3]) {
    await button(page, "Roll the rest").tap();
    await expect(entries(page)).toHaveCount(count);
    const after = await facesOf(dice(page));
    expect([after[0], after[3]]).toEqual([before[0], before[3]]);
    await expect(page.getByTestId("total")).toHaveText(String(sum(after) + 2));
  }
  await expect(page.locator(".tray")).not.toContainText("%");
  await page.evaluate(axe.source);
  expect((await page.evaluate("axe.run()")).violations).toEqual([]);
  await button(page, "Let go").tap();
  await button(page, "Roll").tap();
  await expect(entries(page)).toHaveCount(4);
  await expectThrown(page, 5 + 3 + 3 + 5, "2 rolls");
  await expect(entries(page).filter({ hasText: "2 dice held" })).toHaveCount(2);
});

test("a hold belongs to its line, and only a plain pool has one", async ({ page }) => {
  await roll(page, "3d6");
  await dice(page).first().tap();
  await adder(page, "d6").tap();
  await button(page, "Roll").tap();
  await expect(dice(page)).toHaveCount(4);
  await expect(entries(page).filter({ hasText: "held" })).toHaveCount(0);
  await roll(page, "5d6dl1");
  await expect(page.locator(".tray").getByRole("img")).toHaveCount(5);
  await expect(page.locator(".tray").getByRole("button")).toHaveCount(0);
});

test("an export with held dice keeps their mark, after a reload too", async ({ page }) => {
  await line(page).fill("3d6");
  await upload(page, "Import", stored("backup-1-held.json"));
  await expect(entries(page)).toHaveCount(2);
  await page.reload();
  await expect(entries(page).first()).toContainText("2 dice held");
  await line(page).fill("3d6");
  await expectThrown(page, 4, "1 roll");
});

test("the bars of a few rolls leave the exact curve as it was", async ({ page }) => {
  const curve = page.locator(".odds .curve polyline");
  const width = () =>
    page
      .locator(".odds .observed")
      .first()
      .evaluate((bar) => bar.getBBox().width);
  await line(page).fill("3d6");
  await expect(page.locator(".odds .stats")).toContainText("Mean10.5");
  const points = await curve.getAttribute("points");
  await button(page, "Roll").tap();
  const slim = await width();
  await expect(curve).toHaveAttribute("points", points);
  await button(page, "Roll 1,000").tap();
  await expect.poll(width).toBeGreaterThan(2 * slim);
});

test("a typed line that a tap replaces can be had back", async ({ page }) => {
  await line(page).fill("d20+5 >= 15");
  await adder(page, "d4").tap();
  await button(page, "Undo").tap();
  await expect(line(page)).toHaveValue("d20+5 >= 15");
});

test("each repeat has its subtotals", async ({ page }) => {
  await roll(page, "2x 2d1+4 [slash] + 3d1 [radiant]");
  await expect(page.locator(".subtotals li > span")).toHaveText(["6 slash", "3 radiant", "6 slash", "3 radiant"]);
});

test("a test opened from the history shows its total, not a bare 1", async ({ page }) => {
  await roll(page, "d1+20 >= 15");
  await entries(page).locator(".opener").tap();
  await expect(page.locator("dialog h2")).toHaveText("21");
  await expect(page.locator("dialog h2").getByRole("img", { name: "Passed" })).toBeVisible();
});
