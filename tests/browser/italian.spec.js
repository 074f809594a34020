// The page in Italian, and the switch between languages.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { englishOn } from "./english.js";
import { button, choose, disclose, field, problem, square, test } from "./support.js";

const ITALIAN_SCRIPT = /\/it-[\w-]+\.js$/;
const html = (page) => page.locator("html");

async function roll(page, text) {
  await field(page, "Dadi da lanciare").fill(text);
  await field(page, "Dadi da lanciare").press("Enter");
}

test.describe("in an Italian browser", () => {
  test.use({ locale: "it-IT" });

  test("squares have their Italian names, unless a link says otherwise", async ({ page }) => {
    await page.goto("");
    await expect(html(page)).toHaveAttribute("lang", "it");
    await expect(page).toHaveTitle(/probabilità/);
    await expect(square(page, 39)).toHaveAccessibleName(/Parco della Vittoria/);
    expect(await englishOn(page)).toEqual([]);
    await page.goto("#/board?v=1&preset=goose");
    await expect(square(page, 6)).toHaveAccessibleName(/Il ponte/);
    await page.goto("#/board?v=1");
    await disclose(page, "Impostazioni");
    await field(page, "Nomi delle caselle").selectOption({ label: "Statunitensi" });
    await expect(page).toHaveURL(/names=us/);
    await page.reload();
    await expect(square(page, 39)).toHaveAccessibleName(/Boardwalk/);
  });

  test("a download has an Italian name, headings and numbers", async ({ page }) => {
    await page.goto("#/dice?v=1&text=d4");
    await disclose(page, "Tutti gli esiti");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Scarica il CSV").click()]);
    expect(download.suggestedFilename()).toBe("probabilità-di-d4.csv");
    expect(readFileSync(await download.path(), "utf8")).toContain("esito;esattamente;almeno;al più;uno su;");
    expect(readFileSync(await download.path(), "utf8")).toContain("\n1;0,25;1;0,25;4;1;4\n");
  });

  test("fields and the history's filter read Italian numbers", async ({ page }) => {
    await page.goto("#/dice");
    await disclose(page, "I dadi sono equi?");
    await choose(page, "Perché equi");
    const faces = field(page, "Per un dado con queste facce");
    await faces.fill("1.00");
    await expect(faces).toHaveAttribute("aria-invalid", "true");
    await faces.clear();
    await faces.pressSequentially("1.000");
    await expect(faces).toHaveValue("1.000");
    await expect(page.getByRole("row", { name: /536/ }).first()).toBeVisible();
    for (const text of ["d1*2469*0.5", "d4*0.5"]) {
      await roll(page, text);
      await expect(page.locator(".entry").first()).toContainText(text);
    }
    await page.getByRole("searchbox").fill("1.234,5");
    await expect(page.locator(".entry")).toHaveText([/2469/]);
  });

  test("the example of two attacks is all Italian, and its statistics fit a phone", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    await page.goto("#/compare");
    await button(page, "Prova due attacchi").click();
    await expect(field(page, "Definizioni comuni")).toHaveValue(/attacco\(colpo, danni\)/);
    const table = page.locator(".statistics .table");
    await expect(table).toContainText("da 0 a 38");
    expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });

  test("an error from a worker is in Italian, and follows the switch", async ({ page }) => {
    await page.goto("#/board?v=1");
    await disclose(page, "Impostazioni");
    await field(page, "Dadi: qualsiasi espressione a valori interi").fill("d6/0");
    await expect(problem(page, "I dadi: Qui si divide per zero.")).toBeVisible();
    await button(page, "English").click();
    await expect(problem(page, "The dice: This divides by zero.")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("link", { name: "Board" })).toBeVisible();
  });

  test("if the Italian cannot be fetched, the page opens in English and says so", async ({ page }) => {
    await page.route(ITALIAN_SCRIPT, (route) => route.abort());
    await page.goto("");
    await expect(page.getByText("That language could not be fetched.")).toBeVisible();
    await expect(square(page, 39)).toHaveAccessibleName(/Boardwalk/);
    await expect(html(page)).toHaveAttribute("lang", "en");
  });
});

test("the switch works by keyboard, keeps the run, and is remembered", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => ITALIAN_SCRIPT.test(request.url()) && fetched.push(request.url()));
  await page.goto("#/board?v=1&seed=classe");
  await button(page, "+10,000").click();
  await expect(page.getByTestId("rolls")).toHaveText("10,000");
  await choose(page, "Exact");
  expect(fetched).toEqual([]);

  await button(page, "Italiano").press("Enter");
  await expect(button(page, "English")).toBeFocused();
  await expect(html(page)).toHaveAttribute("lang", "it");
  await expect(page.getByTestId("rolls")).toHaveText("10.000");
  await expect(square(page, 10)).toContainText("6,24%");
  expect(await englishOn(page)).toEqual([]);
  expect(fetched).toHaveLength(1);

  await page.reload();
  await expect(page.getByRole("link", { name: "Tabellone" })).toBeVisible();
});

test("a roll, its history and a comparison follow the switch", async ({ page }) => {
  await page.goto("#/compare");
  await page.locator(".statistics").waitFor();
  await page.getByRole("link", { name: "Dice" }).click();
  await field(page, "Dice to roll").fill("4d6dl1");
  await button(page, "Roll").click();
  await page.locator(".entry").waitFor();
  await button(page, "Italiano").click();
  await expect(page.getByText("lancia quattro d6, scarta il più basso")).toBeVisible();
  expect(await englishOn(page)).toEqual([]);
  await page.getByRole("link", { name: "Confronta" }).click();
  await expect(field(page, "Nome della voce 1")).toHaveValue("Spadone");
  await expect(page.getByText("Greatsword")).toHaveCount(0);
});
