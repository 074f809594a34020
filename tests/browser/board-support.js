import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import Papa from "papaparse";
import { button, downloaded, field, linkTo } from "./support.js";

/** A preset, as the library takes it. */
export const boardFile = (name) => JSON.parse(readFileSync(`boards/${name}.json`, "utf8"));

/** Opens the Board with these settings. */
export const openWith = (page, settings) => page.goto(linkTo("board", settings));

export async function openEditor(page, settings = {}) {
  await openWith(page, { question: "edit", ...settings });
  await expect(page.locator(".heat-legend")).toBeVisible();
  await expect(button(page, "Save")).toBeVisible();
}

export async function startBlank(page, shape, squares) {
  await button(page, "Start blank").click();
  await page.getByRole("radio", { name: shape }).check();
  await field(page, "How many squares").fill(String(squares));
  await field(page, "How many squares").press("Enter");
  await expect(page.locator(".cell")).toHaveCount(squares);
  await expect(page.locator(".cell").nth(1)).toBeFocused();
}

/** Replaces a field's text one key at a time. */
export async function retype(page, label, text) {
  await field(page, label).selectText();
  await field(page, label).pressSequentially(text);
}

/** The board in the editor, by its download. */
export const file = async (page) => JSON.parse(await downloaded(page, button(page, "Download")));

export async function csv(page, name) {
  const bytes = await downloaded(page, button(page, `Download CSV: ${name}`));
  return Papa.parse(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true }).data;
}
