import { expect } from "@playwright/test";
import { button, disclose, field, problem, roll, stored, test, upload, violations } from "./support.js";

const line = (page) => field(page, "Dice to roll");
const adder = (page, die) => page.getByRole("button", { name: new RegExp(`^Add a ${die}\\b`) });
const dice = (page) => page.locator(".tray .die");
const entries = (page) => page.locator(".entry");
const facesOf = (some) => some.evaluateAll((all) => all.map((die) => Number(/: (\d+)/.exec(die.ariaLabel)[1])));
const sum = (numbers) => numbers.reduce((a, b) => a + b);

async function save(page, name, text, set) {
  await line(page).fill(text);
  await page.getByRole("button", { name: /^Save this roll/ }).tap();
  await expect(field(page, "Name for this roll")).toBeFocused();
  await page.keyboard.type(name);
  if (set) await field(page, "Set (optional)").fill(set);
  await page.keyboard.press("Enter");
  await expect(button(page, name)).toBeVisible();
}

async function expectThrown(page, faces, rolls) {
  await expect(page.getByTestId("observed")).toContainText(`${rolls} so far`);
  await disclose(page, "Are the dice fair?");
  await field(page, "Test").selectOption("d6");
  await expect(page.getByTestId("verdict")).toContainText(`${faces} throws`);
}

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });
test.beforeEach(({ page }) => page.goto("#/dice"));

test("it opens on 2d6 with few controls, none disabled, and nothing to export", async ({ page }) => {
  await expect(page.locator(".odds .stats")).toContainText("Mean7.00");
  await expect(page.locator(".pool-die.chosen")).toHaveAccessibleName("Add a d6 (2 in the pool)");
  const inView = await page
    .locator("a, button, input, select, textarea, summary")
    .evaluateAll(
      (all) => all.filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight).length,
    );
  expect(inView).toBeLessThanOrEqual(22);
  await expect(page.locator(":disabled, [aria-disabled=true]")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^(Export|CSV|Clear)$/ })).toHaveCount(0);
  await adder(page, "d20").tap();
  await expect(line(page)).toHaveValue("d20");
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(page.getByRole("button", { name: /^In class/ })).toBeInViewport({ ratio: 1 });
});

test("taps build a pool, and the buttons stay where they are", async ({ page }) => {
  const place = await button(page, "Roll").boundingBox();
  for (const die of ["d6", "d8", "d8"]) await adder(page, die).tap();
  await field(page, "Bonus").selectOption("-2");
  await expect(line(page)).toHaveValue("3d6+2d8-2");
  for (let time = 0; time < 3; time++) await button(page, "Take one off").tap();
  await expect(line(page)).toHaveValue("2d6-2");
  expect(await button(page, "Roll").boundingBox()).toEqual(place);
  await button(page, "Empty the pool").tap();
  await button(page, "Roll").tap();
  await expect(page.getByRole("alert").filter({ hasText: /\w/ })).toHaveCount(0);
  await adder(page, "coin").tap();
  await button(page, "Roll").tap();
  await expect(page.getByTestId("total")).toHaveText(/^(heads|tails)$/);
  await field(page, "Coins").fill("10");
  await expect(page.locator(".odds .stats")).toContainText("Mean5.00");
});

test("the fields make any dice, and a mistake in one leaves no number in play", async ({ page }) => {
  await field(page, "How many").fill("50");
  await field(page, "Faces").fill("");
  await field(page, "Faces").pressSequentially("1000x");
  await expect(page.locator("#reading")).toContainText("A die has from 2 to");
  await expect(line(page)).toHaveValue("");
  await field(page, "Faces").press("Enter");
  await field(page, "Faces").press("Backspace");
  await field(page, "Faces").press("Enter");
  await expect(entries(page).locator("code")).toHaveText(["50d1000"]);
});

test("the builder shows what is typed, and nothing of a line that is no pool", async ({ page }) => {
  const counts = page.locator(".pool-die b");
  await line(page).fill("1D4 + 50 + 2d4 - 3 + 50d1000 # smite");
  await expect(counts).toHaveText(["3"]);
  for (const [label, value] of Object.entries({ "How many": "50", Faces: "1000", Bonus: "47" }))
    await expect(field(page, label)).toHaveValue(value);
  await button(page, "Take one off").tap();
  await expect(line(page)).toHaveValue("3d4+49d1000+47 # smite");
  for (const text of ["4d6dl1", "d20-d4", "2x d6", "d6; d8", "d6[fire]", "2d6*2", "2d6 +"]) {
    await line(page).fill("d4");
    await expect(counts).toHaveCount(1);
    await line(page).fill(text);
    await expect(counts).toHaveCount(0);
  }
});

test("Advantage and Critical arm the next roll, saved or typed, and then switch off", async ({ page }) => {
  await save(page, "Sword", "d20+5; d8+2");
  await button(page, "Advantage").tap();
  await button(page, "Sword").tap();
  await expect(page.locator(".tray-heading")).toHaveText(/^Sword, with advantage/);
  await expect(button(page, "Advantage")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Critical").tap();
  await button(page, "Roll").tap();
  await button(page, "Sword").tap();
  const rolled = ["2d20kh1+5", "d8+2", "d20+5", "2d8+2", "d20+5", "d8+2"];
  await expect(entries(page).locator(".opener > span")).toHaveText(rolled.map((text) => `Sword ${text}`).toReversed());
  await button(page, "Disadvantage").tap();
  await roll(page, "3d6");
  await expect(problem(page, "d20")).toBeVisible();
  await roll(page, "d20");
  await expect(entries(page).first()).toContainText("2d20kl1");
  await expect(entries(page)).toHaveCount(7);
  for (const name of ["Advantage", "Critical"]) await button(page, name).tap();
  await roll(page, "3d6");
  await button(page, "Roll without Advantage").tap();
  await expect(entries(page).first()).toContainText("6d6");
});

test("a natural 20 or 1 is marked, unless it was dropped", async ({ page }) => {
  await roll(page, "100d20dl10");
  await expect(dice(page)).toHaveCount(100);
  const marks = await dice(page).evaluateAll((all) =>
    all.map((die) => [die.ariaLabel, die.querySelector(".natural")?.textContent]),
  );
  const markOf = (label) => ({ "d20: 20, Natural 20": "★", "d20: 1, Natural 1": "▼" })[label];
  expect(marks).toEqual(marks.map(([label]) => [label, markOf(label)]));
  expect(marks.filter(([label]) => /^d20: (20|1)$/.test(label))).toEqual([]);
});

test("saved rolls are replaced on request, edited, reordered and kept in sets", async ({ page }) => {
  const buttons = page.locator(".saved-buttons button");
  await save(page, "Bow", "d8", "Ranger");
  await save(page, "Axe", "d12");
  await line(page).fill("d8+3");
  await page.getByRole("button", { name: /^Save this roll/ }).tap();
  await page.keyboard.type("bow");
  await expect(problem(page, "“Bow” is already saved, as d8")).toBeVisible();
  await button(page, "Replace it").tap();
  await expect(button(page, "bow")).toHaveAttribute("title", "d8+3");
  await button(page, "Edit").tap();
  await button(page, "Move bow down").press("Enter");
  await expect(button(page, "Move bow down")).toBeFocused();
  await page.getByRole("button", { name: /^Axe/ }).tap();
  await field(page, "Name for this roll").fill("Greataxe");
  await field(page, "Dice of this roll").fill("d12 +");
  await button(page, "Save").tap();
  await expect(page.locator(".roll-form mark")).toBeAttached();
  await field(page, "Dice of this roll").fill("d12+4");
  expect(await violations(page)).toEqual([]);
  await button(page, "Save").tap();
  await button(page, "Done").tap();
  await save(page, "Fireball", "8d6", "Wizard");
  await expect(buttons).toHaveText(["Fireball"]);
  await field(page, "Set of saved rolls").selectOption("Ranger");
  await page.reload();
  await expect(buttons).toHaveText(["Greataxe", "bow"]);
  await expect(buttons.first()).toHaveAttribute("title", "d12+4");
});

test("twelve saved rolls leave the result on the screen, and a refused one is mended with a tap", async ({ page }) => {
  const saved = Array.from({ length: 12 }, (_, index) => ({
    id: `${index}`,
    name: `Sneak attack ${index}`,
    text: index ? "d20+5 >= 15; 2d6+3 # the rapier, from hiding, against a foe who is flanked" : "d20+5 d20+5",
  }));
  await upload(page, "Import", JSON.stringify({ longrun: "backup", format: 1, rolls: [], saved, boards: [] }));
  await button(page, "Dismiss").tap();
  await page.evaluate("scrollTo(0, 0)");
  await button(page, "Sneak attack 11").tap();
  await expect(dice(page)).toHaveCount(3);
  for (const part of [page.locator("header"), ...(await page.locator(".saved-buttons button, .tray").all())])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await button(page, "Sneak attack 0").tap();
  await button(page, "d20+5; d20+5").tap();
  await expect(button(page, "Sneak attack 0")).toHaveAttribute("title", "d20+5; d20+5");
});

test("the result and Roll are on the first screen, with fifty dice too", async ({ page }) => {
  for (const [index, text] of ["4d6dl1", "8x d20+4 >= 15", "50d20"].entries()) {
    await roll(page, text);
    await expect(dice(page)).toHaveCount([4, 8, 50][index]);
    for (const part of [adder(page, "d6"), button(page, "Roll"), page.locator(".tray")])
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
  await expect(page.locator(".entry > b")).toHaveText(totals.toReversed().map(String));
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
  expect(await violations(page)).toEqual([]);
  await button(page, "Let go").tap();
  await button(page, "Roll").tap();
  await expect(entries(page)).toHaveCount(4);
  await expectThrown(page, 5 + 3 + 3 + 5, "2 rolls");
  await expect(entries(page).filter({ hasText: "2 dice held" })).toHaveCount(2);
});

test("a hold belongs to its line, and only a plain pool has one", async ({ page }) => {
  await roll(page, "3d6");
  await dice(page).first().tap();
  await button(page, "Empty the pool").tap();
  for (let time = 0; time < 3; time++) await adder(page, "d6").tap();
  await button(page, "Roll").tap();
  await expect(entries(page)).toHaveCount(2);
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
  await adder(page, "d4").tap();
  await expect(button(page, "Undo")).toBeVisible();
  await adder(page, "d4").tap();
  await expect(button(page, "Undo")).toBeHidden();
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

test("Done keeps what was typed, and stays open on what is refused", async ({ page }) => {
  await save(page, "Bow", "d8", "Ranger");
  await save(page, "Axe", "d12");
  await button(page, "Edit").tap();
  await page.getByRole("button", { name: /^Axe/ }).tap();
  const name = field(page, "Name for this roll");
  await page.locator(".set-editor > form input").fill("Scout");
  for (const [typedName, text, why] of [
    ["Axe", "d12 +", ".roll-form mark"],
    ["bow", "d12+4", ".roll-form [role=alert]:has-text('already saved')"],
  ]) {
    await name.fill(typedName);
    await field(page, "Dice of this roll").fill(text);
    await button(page, "Done").tap();
    await expect(name).toBeFocused();
    await expect(page.locator(why)).toBeAttached();
  }
  await name.fill("Greataxe");
  await button(page, "Done").tap();
  await expect(page.locator(".saved-buttons button")).toHaveText(["Bow", "Greataxe"]);
  await expect(button(page, "Greataxe")).toHaveAttribute("title", "d12+4");
  await expect(page.locator(".saved-bar h2")).toHaveText("Scout");
});

test("Done replaces no roll when two forms are given one name", async ({ page }) => {
  await save(page, "Bow", "d8");
  await save(page, "Axe", "d12");
  await button(page, "Edit").tap();
  for (const name of [/^Bow/, /^Axe/]) await page.getByRole("button", { name }).tap();
  for (const name of await field(page, "Name for this roll").all()) await name.fill("Club");
  await button(page, "Done").tap();
  await expect(page.locator(".roll-form [role=alert]")).toContainText("already saved");
  await page.reload();
  await expect(page.locator(".saved-buttons button")).toHaveText(["Bow", "Club"]);
});

test("a die tapped after a saved roll starts afresh", async ({ page }) => {
  for (const [name, text] of Object.entries({ Stealth: "d20+2 # in armour", Luck: "d20" })) {
    await save(page, name, text);
    await button(page, name).tap();
    for (const built of ["d20", "2d20"]) {
      await adder(page, "d20").tap();
      await expect(line(page)).toHaveValue(built);
    }
  }
});

test("a natural 20 offers its critical damage alone, where there are dice to double", async ({ page }) => {
  // All but certain to be a 20.
  const attack = "500d20kh1+5";
  const offer = button(page, "Roll critical damage");
  await save(page, "Sword", `${attack}; d8+2`);
  await button(page, "Sword").tap();
  await offer.tap();
  await expect(entries(page).locator(".opener > span")).toHaveText(
    ["2d8+2", "d8+2", attack].map((text) => `Sword ${text}`),
  );
  await expect(page.locator(".tray-heading")).toHaveText("Sword, critical 2d8+2");
  await expect(line(page)).toHaveValue(`${attack}; d8+2`);
  await roll(page, `${attack}; 7`);
  await expect(page.locator(".tray-heading")).toContainText("Natural 20");
  await expect(offer).toBeHidden();
});

test("an iPhone is told that the Home Screen's app starts empty", async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  await roll(page, "d6");
  await expect(page.getByText("starts with empty storage")).toBeVisible();
});
