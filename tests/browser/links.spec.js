import { expect } from "@playwright/test";
import { openWith } from "./board-support.js";
import { button, choose, disclose, field, linkOf, openBoard, packed, square, stored, test } from "./support.js";

for (const version of [1, 2, 3]) {
  test(`version ${version} links open with all their settings`, async ({ page }) => {
    for (const { link, shows } of JSON.parse(stored(`links-${version}.json`))) {
      await page.goto("about:blank");
      await page.goto(link);
      // The duel was then on one page with the entries, and is now a question away.
      const ofDuel = version < 3 ? shows.filter((text) => text === "Elf is likelier") : [];
      for (const text of shows) if (!ofDuel.includes(text)) await expect(page.locator("main")).toContainText(text);
      for (const text of ofDuel) {
        await choose(page, "Duel");
        await expect(page.locator("main")).toContainText(text);
      }
    }
  });
}

test("a link that is cut off says so, and one with more after it opens", async ({ page }) => {
  await page.goto("#/dice");
  await field(page, "Dice to roll").fill("2d20kh1+15");
  const { hash } = new URL(await linkOf(page));
  const board = JSON.parse(stored("links-2.json"))[0].link;
  for (const cut of [hash.split("0kh1")[0], board.split("&data")[0]]) {
    await page.goto(cut);
    await expect(page.getByRole("status"), cut).toContainText("That link is incomplete");
    await button(page, "Dismiss").click();
  }
  await page.goto(`${hash}).`);
  await expect(field(page, "Dice to roll")).toHaveValue("2d20kh1+15");
});

test("settings too large for a link survive a reload, and their address passes for no link", async ({
  page,
  context,
}) => {
  await page.goto("#/compare");
  const name = "x".repeat(10_001);
  await field(page, "Name of entry 1").fill(name);
  await button(page, "Copy link").click();
  await expect(page.getByRole("status")).toContainText("too large for a link");
  await page.reload();
  await expect(field(page, "Name of entry 1")).toHaveValue(name);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("status")).toContainText("incomplete");
});

test("a link gives a class the same board and the same run", async ({ page, context }) => {
  await openBoard(page, "preset=harbour&seed=4b");
  await field(page, "Square to follow").selectOption("1");
  await choose(page, "Edit");
  await field(page, "Name").fill("Quai & #1 🎲");
  await choose(page, "Long run");
  await disclose(page, "Settings");
  await button(page, "Shuffle").click();
  await expect(page.locator(".pile li")).toHaveCount(8);
  const link = await linkOf(page);
  const pupil = await context.newPage();
  await openBoard(pupil, link.match(/view=board&(.*)&end/)[1]);
  for (const tab of [page, pupil]) {
    await button(tab, "+10,000").click();
    await expect(tab.getByTestId("rolls")).toHaveText("10,000");
  }
  await expect(square(pupil, 1)).toHaveAccessibleName(/^Quai & #1 🎲/);
  expect(await pupil.locator(".cell").allTextContents()).toEqual(await page.locator(".cell").allTextContents());
});

test("Back and Forward go through views and settings", async ({ page }) => {
  await page.goto("#/dice");
  await field(page, "Dice to roll").fill("d20+5");
  await expect(page).toHaveURL(/text=d20%2B5/);
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page).toHaveURL(/compare/);
  await page.goBack();
  await expect(field(page, "Dice to roll")).toHaveValue("d20+5");
  await page.goBack();
  await expect(field(page, "Dice to roll")).toHaveValue("2d6");
  await page.goForward();
  await expect(field(page, "Dice to roll")).toHaveValue("d20+5");
});

test("with no link, the page opens on the view last used", async ({ page, context }) => {
  await page.goto("");
  await expect(page.locator(".leaders")).toBeVisible();
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(field(page, "Dice to roll")).toBeVisible();
  const later = await context.newPage();
  await later.goto("");
  await expect(field(later, "Dice to roll")).toBeVisible();
  const linked = await context.newPage();
  await linked.goto("#/compare");
  await expect(field(linked, "Dice of entry 1")).toBeVisible();
});

test("a notice takes the place of the one before, and ends when it stops being true", async ({ page }) => {
  const notices = page.locator(".notice");
  await page.goto("#/dice");
  await field(page, "Dice to roll").fill("d20+5 >= 15");
  await page.getByRole("button", { name: /^Add a d4/ }).click();
  await expect(notices).toHaveText([/Undo/]);
  await button(page, "Copy link").click();
  await expect(notices).toHaveText([/Link copied|holds the link/]);
  // Time alone does not end a notice that is pointed at.
  await notices.hover();
  await field(page, "Dice to roll").fill("d8");
  await expect(notices).toHaveCount(0);
});

test("a damaged, oversized or newer link opens the default with a message", async ({ page }) => {
  const links = [
    ["#/board?v=1&data=AAAA", "damaged"],
    ["#/nowhere?v=1", "damaged"],
    ["#/board?v=1&dice=2d0", "damaged"],
    [`#/board?v=1&data=${packed('{"file":{"format":1,"squares":7}}')}`, "damaged"],
    [`#/board?v=1&data=${packed(`{${" ".repeat(5e7)}}`)}`, "damaged"],
    [`#/dice?v=1&text=${"1".repeat(300_000)}`, "too long"],
    ["#/open?v=4&view=dice&text=d6&end", "newer version"],
  ];
  for (const [link, why] of links) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.getByRole("status")).toContainText(why);
    await expect(page.locator(".leaders")).toContainText("102400");
  }
});

test("a board that needs the link's own dice opens again", async ({ page }) => {
  const file = { format: 1, race: { overshoot: "stay" }, squares: [{}, {}, {}, {}] };
  await page.goto(`#/board?v=1&dice=d2&data=${packed(JSON.stringify({ file }))}`);
  await expect(page.locator(".cell")).toHaveCount(4);
});

test("a visit to another view leaves the run and its panels as they were", async ({ page }) => {
  await openBoard(page);
  await disclose(page, "For a classroom");
  await button(page, "+100").click();
  await expect(page.getByTestId("rolls")).toHaveText("100");
  await disclose(page, "Many runs at once");
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(field(page, "Dice to roll")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Draw 30 more")).toBeVisible();
  await button(page, "+100").click();
  await expect(page.getByTestId("rolls")).toHaveText("200");
});

test("a reload in one view keeps the others as they were, and a bare address still opens the defaults", async ({
  page,
}) => {
  const visit = async (view) => {
    await page.getByRole("link", { name: view, exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`view=${view.toLowerCase()}`));
  };
  await openWith(page, { question: "buy", nextStep: true, preset: "london" });
  await expect(field(page, "Cash in hand")).toBeVisible();
  await square(page, 39).click();
  await visit("Dice");
  await page.reload();
  await field(page, "Dice to roll").fill("d20+5");
  await visit("Board");
  await expect(button(page, "Remove Mayfair")).toBeVisible();
  await page.reload();
  await visit("Dice");
  await expect(field(page, "Dice to roll")).toHaveValue("d20+5");
  await page.goto("about:blank");
  await page.goto("#/board");
  await expect(field(page, "Board")).toHaveValue("euler84");
});
