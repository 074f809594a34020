// "Test my own die": taps, and sheets as people keep them.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, choose, disclose, field, problem, stored, test, upload } from "./support.js";

const verdicts = (page) => page.locator(":not([inert] *)[data-testid=verdict]");
const marking = (page) => page.getByTestId("marking");
const offer = (page, name) => page.locator(".offers").getByRole("button", { name });
const sheetOf = (about) =>
  JSON.parse(readFileSync("tests/data/throws-cases.json")).sheets.find((each) => each.about.startsWith(about)).text;

async function paste(page, text) {
  await choose(page, "Paste or load");
  await page.getByLabel(/^Throws: a list/).fill(text);
}

async function openPanel(page) {
  await disclose(page, "Are the dice fair?");
  await choose(page, "Test my own die");
}

async function reopen(page) {
  await page.reload();
  await openPanel(page);
}

test.beforeEach(async ({ page }) => {
  await page.goto("#/dice");
  await openPanel(page);
});

test("taps survive a reload, belong to their dice, and leave a sheet alone", async ({ page }) => {
  await paste(page, sheetOf("A tally under"));
  await choose(page, "Tap them in");
  for (const face of ["4", "6", "2"]) await page.locator(".taps").getByText(face).click();
  await button(page, "Take back the last").click();
  await expect(verdicts(page)).toContainText(/Too few rolls to tell.*2 throws/);
  await choose(page, "Paste or load");
  await expect(verdicts(page)).toContainText(/Unlikely if fair.*120 throws/);
  await reopen(page);
  await choose(page, "Tap them in");
  await expect(page.getByText("2 throws, ending 4, 6.")).toBeVisible();
  await button(page, "Start again").click();
  await expect(verdicts(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(verdicts(page)).toContainText("2 throws");
  await field(page, "Dice that you threw").fill("2dF");
  await expect(page.locator(".taps button")).toHaveText(["−2", "−1", "0", "1", "2"]);
  await expect(verdicts(page)).toHaveCount(0);
  await page.evaluate((taps) => localStorage.setItem("longrun-taps", taps), stored("taps-1.json"));
  await reopen(page);
  await expect(page.getByText("3 throws, ending 8, 1, 8.")).toBeVisible();
});

test("typed throws survive a reload with their dice, and follow another tab", async ({ page, context }) => {
  await field(page, "Dice that you threw").fill("d8");
  await paste(page, "3 8 2 2 5");
  await page.reload();
  await disclose(page, "Are the dice fair?");
  await expect(verdicts(page)).toContainText("5 throws");
  await expect(marking(page)).toHaveText("A list of throws.");
  await expect(page.locator(".sheet")).toHaveCount(0);
  const other = await context.newPage();
  await other.goto("#/dice");
  await openPanel(other);
  await paste(other, "3 8 2 2 5 1");
  await expect(verdicts(page)).toContainText("6 throws");
});

test("throws of other dice get no chart, and those dice are a click away", async ({ page }) => {
  await paste(page, "3 20 11 1 17");
  await expect(problem(page, "cannot give 11").getByRole("button")).toHaveText(["d20", "d100"]);
  await expect(page.locator(".verdicts figure")).toHaveCount(0);
  await problem(page, "cannot give 11").getByRole("button").first().click();
  await expect(field(page, "Dice that you threw")).toHaveValue("d20");
  await expect(verdicts(page)).toContainText("5 throws");
});

test("the table marks what is tested, and a click changes it", async ({ page }) => {
  await paste(page, `My die\n${sheetOf("An expected column")}Total,120,120`);
  await expect(verdicts(page)).toContainText(/Unlikely if fair.*120 throws/);
  await expect(marking(page)).toContainText("Results in “Face”, counted in “Observed count”.");
  await expect(page.locator(".sheet .omitted .why")).toHaveText(["Title", "Headings", "Total or summary"]);
  await field(page, "Count line 8").uncheck();
  await expect(verdicts(page)).toContainText("70 throws");
  await field(page, "Count line 8").check();
  await field(page, "What column 2 holds").selectOption("Count");
  await expect(verdicts(page)).toHaveText([/Consistent with fair.*as high as 24\.3%/, /Unlikely if fair/]);

  await field(page, "Dice that you threw").fill("2d6");
  await paste(page, "Giocatore;Somma\nAnna;7\nLuca;12\nAnna;9\nAnna;2");
  await expect(offer(page, /Giocatore.*apart/)).toBeVisible();
  await field(page, "Keep only rows by").selectOption("Giocatore");
  await field(page, "With the value").selectOption("Anna");
  await expect(verdicts(page)).toHaveText([/3 throws/]);
  await expect(marking(page)).toContainText("another value (1 row)");
  await field(page, "Dice that you threw").fill("2d");
  await expect(problem(page, "number of faces")).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
});

test("what may be counts, or several dice, is asked about", async ({ page }) => {
  await paste(page, "0 12 12 12 12 12");
  await expect(offer(page, /A list of throws/)).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
  await offer(page, /How often each result.*60 throws/).click();
  await expect(verdicts(page)).toContainText("Unlikely if fair. 1 never came up");
  await paste(page, sheetOf("A plain and a loaded"));
  await expect(page.getByText("more than one way")).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
  await offer(page, /Each column is tested apart/).click();
  await expect(page.locator(".verdicts h3")).toHaveText(["Plain", "Loaded"]);
  await expect(verdicts(page)).toHaveText([/Consistent with fair/, /Unlikely if fair/]);
  await offer(page, /pooled/).click();
  await expect(verdicts(page)).toHaveText([/60 throws/]);
  await paste(page, "Red,Blue\n1,2\n3,4");
  await expect(offer(page, /pooled.*4 throws/)).toHaveAttribute("aria-pressed", "false");
  await expect(verdicts(page)).toHaveCount(0);
});

test("a slip gets no verdict until it is dealt with", async ({ page }) => {
  await paste(page, "1 2 7");
  await expect(problem(page, "cannot give 7")).toBeVisible();
  await paste(page, "4\n6x\n2");
  await expect(page.getByText("Some cells could not be read")).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
  await offer(page, /2 throws/).click();
  await expect(verdicts(page)).toContainText("2 throws");
  await paste(page, "Face,Count\n1,20\n2,lots");
  await expect(problem(page, "Line 3: “lots” is not a count")).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
});

test("files open as Excel saves them, and a refused one leaves no verdict but loses nothing", async ({ page }) => {
  await choose(page, "Paste or load");
  await upload(page, "Load a file", Buffer.from("Faccia;Quantità\r\n1;80\r\n2;95\r\n", "latin1"));
  await expect(verdicts(page)).toContainText("175 throws");
  await field(page, "Load a file").setInputFiles("tests/data/throws.xlsx");
  await expect(verdicts(page)).toContainText("120 throws");
  await field(page, "Worksheet").selectOption("Log");
  await expect(verdicts(page)).toContainText(" 3 throws");
  await upload(page, "Load a file", Buffer.alloc(11 * 2 ** 20, "1\n"));
  await expect(problem(page, "over the limit of 10 MB")).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
  await button(page, "Test the earlier sheet").click();
  await expect(verdicts(page)).toContainText(" 3 throws");
});

test("100,000 rows are counted, and shown a page at a time", async ({ page }) => {
  const rows = Array.from({ length: 100_000 }, (_, row) => `${row + 1},${row === 70_000 ? "?" : (row % 6) + 1}`);
  await choose(page, "Paste or load");
  await upload(page, "Load a file", `N,Result\n${rows.join("\n")}`);
  await expect(verdicts(page)).toContainText("99,999 throws", { timeout: 30_000 });
  await expect(page.locator(".sheet tbody tr")).toHaveCount(50);
  await field(page, "Show only what is left out").check();
  await expect(page.locator(".sheet tbody tr")).toHaveText([/Headings/, /70001\?Unknown cell/]);
});
