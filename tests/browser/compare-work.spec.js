import { expect } from "@playwright/test";
import { decode } from "../../www/links/codec";
import { button, choose, disclose, downloaded, field, linkOf, stored, test, upload } from "./support.js";

const first = (page) => field(page, "Dice of entry 1");
const program = (page) => field(page, "AnyDice program");
const library = (page) => disclose(page, "Save, open or start afresh");

async function newTab(context, address = "#/compare") {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

test("the work in hand outlasts its tab, a link and an example, and a link holds one question", async ({ context }) => {
  const page = await newTab(context);
  await button(page, "Try Efron's dice").click();
  const efron = await linkOf(page);
  await expect(page.getByText("Your own work is kept")).toHaveCount(0);
  await choose(page, "AnyDice");
  await program(page).fill("output 7d7");
  await choose(page, "Side by side");
  await first(page).fill("d77");
  expect(JSON.stringify(await decode(new URL(await linkOf(page)).hash))).not.toContain("7d7");
  await page.close();

  const visit = await newTab(context, efron);
  await expect(first(visit)).toHaveValue("d{4,4,4,4,0,0}");
  await expect(button(visit, "Go back to it")).toBeVisible();
  const own = await newTab(context);
  await expect(first(own)).toHaveValue("d77");
  await choose(own, "AnyDice");
  await expect(program(own)).toHaveValue("output 7d7");

  await first(visit).fill("d99");
  await library(visit);
  await button(visit, "Open A, B, C, D").click();
  await expect(first(visit)).toHaveValue("d77");
  await button(visit, "Try two attacks").click();
  await button(visit, "Go back to it").click();
  await expect(first(visit)).toHaveValue("d77");
});

test("work is saved by name, and nothing saved is replaced unasked", async ({ page, context }) => {
  await page.goto("#/compare");
  await first(page).fill("d77");
  await library(page);
  await field(page, "Name for this comparison").fill("Weapons");
  await button(page, "Save").click();
  await expect(page.getByText("Saved “Weapons”")).toBeVisible();

  const other = await newTab(context);
  await first(other).fill("d88");
  await library(other);
  await button(other, "Save").click();
  await expect(other.getByText("“Weapons” is already saved")).toBeVisible();
  await button(page, "Start afresh").click();
  await button(page, "Open Weapons").first().click();
  await expect(first(page)).toHaveValue("d77");
  await button(other, "Replace it").click();
  await expect(other.getByText("Saved “Weapons”")).toBeVisible();
  await page.reload();
  await library(page);
  await button(page, "Open Weapons").click();
  await expect(first(page)).toHaveValue("d88");
  await button(page, "Delete Weapons").click();
  await button(page, "Undo").click();
  await expect(button(other, "Open Weapons")).toBeVisible();
});

test("drafts of one question never push out another's", async ({ page }) => {
  await page.goto("#/compare");
  await choose(page, "AnyDice");
  await program(page).fill("output 7d7");
  await choose(page, "Side by side");
  await library(page);
  for (let faces = 31; faces <= 44; faces++) {
    await button(page, "Start afresh").click();
    await first(page).fill(`d${faces}`);
  }
  await expect(page.locator(".works li")).toHaveCount(11);
  await linkOf(page);
  await page.reload();
  await choose(page, "AnyDice");
  await expect(program(page)).toHaveValue("output 7d7");
});

test("saved work is exported and imported where it is listed", async ({ page }) => {
  await page.goto("#/compare");
  await library(page);
  await field(page, "Name for this comparison").fill("Weapons");
  await button(page, "Save").click();
  const file = await downloaded(page, button(page, "Export"));
  await button(page, "Delete Weapons").click();
  await expect(button(page, "Open Weapons")).toHaveCount(0);
  await upload(page, "Import", file);
  await expect(button(page, "Open Weapons")).toBeVisible();
});

test("stored drafts open whole", async ({ page }) => {
  await page.addInitScript((drafts) => localStorage.setItem("longrun-drafts", drafts), stored("drafts-3.json"));
  await page.goto("#/compare");
  await expect(page.locator(".legend")).toHaveText("ability");
  await choose(page, "Side by side");
  await expect(page.locator(".heat-cell")).toHaveText(["2.50", "3.50", "5.00", "6.00", "7.50", "8.50"]);
});
