// The Board on the screens that people have.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "@playwright/test";
import { button, choose, disclose, field, linkTo, square, test } from "./support.js";

async function open(page, [width, height], query = "") {
  await page.setViewportSize({ width, height });
  await page.goto(`#/board?v=1&seed=s&${query}`);
  await button(page, "+100").click();
  await expect(page.getByTestId("rolls")).toHaveText("100");
  await page.evaluate("scrollTo(0, 0)");
}

/** The squares whose words or figures do not fit inside them. */
const overfull = (page) =>
  page.locator(".cell").evaluateAll((cells) => {
    const spills = (cell, part) => {
      const [outer, inner] = [cell, part].map((element) => element.getBoundingClientRect());
      return (
        Math.max(
          outer.left - inner.left,
          inner.right - outer.right,
          outer.top - inner.top,
          inner.bottom - outer.bottom,
        ) > 0.5
      );
    };
    return cells
      .filter((cell) => [...cell.querySelectorAll(".face > *")].some((part) => spills(cell, part)))
      .map(({ title }) => title);
  });

const smallText = (page) =>
  page.locator("body :not(.die-shape *, option)").evaluateAll((all) =>
    all
      .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
      .filter((element) => element.checkVisibility() && Number.parseFloat(getComputedStyle(element).fontSize) < 11)
      .map((element) => element.outerHTML),
  );

for (const size of [
  [1366, 650],
  [1280, 720],
  [1024, 768],
]) {
  test(`at ${size.join("x")} the squares have names, with Play in view`, async ({ page }) => {
    await open(page, size);
    await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".surface")).toBeInViewport({ ratio: 1 });
    await expect(square(page, 39).locator(".name")).toHaveText("Boardwalk");
    await expect(square(page, 3).locator(".name")).toHaveText(/^Baltic\sAvenue$/);
    await expect(square(page, 1).locator(".name")).toHaveText(/^Medit\S+\sAvenue$/);
    expect(await overfull(page)).toEqual([]);
    expect(await smallText(page)).toEqual([]);
  });
}

test("a phone shows icons and short names, and the chosen square in full", async ({ page }) => {
  await open(page, [390, 664], "heat=exact&names=it");
  await expect(square(page, 1).locator(".name")).toHaveText(/^Cort/);
  await expect(square(page, 7).locator(".icon")).toBeVisible();
  await square(page, 39).click();
  await expect(page.locator(".chosen-square")).toHaveText("Parco della Vittoria 2.62%");
});

for (const size of [
  [320, 568],
  [390, 664],
  [667, 375],
  [844, 340],
]) {
  test(`at ${size.join("x")} every board is legible, and stays in sight of its controls`, async ({ page }) => {
    await open(page, size);
    await disclose(page, "Settings");
    for (const [preset, squares] of Object.entries({ euler84: 40, snakes: 101, goose: 64 })) {
      await field(page, "Board").selectOption(preset);
      await expect(page.locator(".cell")).toHaveCount(squares);
      await choose(page, "Exact");
      expect(await overfull(page)).toEqual([]);
      expect(await smallText(page)).toEqual([]);
      for (const control of [button(page, "Play"), field(page, "Board"), button(page, "Pin these odds")]) {
        await control.click({ trial: true });
        await expect(page.locator(".surface")).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

for (const textSize of ["93.75%", "150%"]) {
  test(`tabs keep their words whole at 320 px, with text at ${textSize}`, async ({ page }) => {
    await open(page, [320, 568]);
    await page.addStyleTag({ content: `:root { font-size: ${textSize} }` });
    const tabs = page.locator("header a, .asking .segmented span");
    await expect(tabs).toHaveCount(7);
    const isBroken = (all) =>
      all.filter((tab) => {
        const text = document.createRange();
        text.selectNodeContents(tab);
        const lines = text.getClientRects();
        return lines.length > 1 || lines[0].right > innerWidth || lines[0].width > tab.closest("a, label").offsetWidth;
      }).length;
    expect(await tabs.evaluateAll(isBroken)).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  });
}

test("the first moments make sense to a stranger", async ({ page }) => {
  await page.goto("#/board?v=1&seed=s");
  const leaders = page.locator(".leaders");
  await expect(leaders).toContainText("102400 stands for squares 10, 24 and 0.");
  await expect(page.locator(".noise")).toHaveText("Nothing has been rolled yet.");
  await button(page, "One roll").click();
  await expect(leaders).toContainText("100.00%");
  await expect(leaders.getByText("0.00%", { exact: true })).toHaveCount(0);
});

test("no view or question opens with a disabled control", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const questions = { board: ["longRun", "fromHere", "buy", "edit"], compare: ["entries", "duel", "anydice"] };
  const links = Object.entries(questions).flatMap(([view, all]) => all.map((question) => linkTo(view, { question })));
  for (const link of [...links, "#/dice", linkTo("dice", { lesson: true })]) {
    await page.goto("about:blank");
    await page.goto(link);
    await page.locator("figure, .heat-legend, .verdict").first().waitFor();
    await expect(page.locator(":disabled:not(option), [aria-disabled=true], [inert]"), link).toHaveCount(0);
  }
});

test("the frame and an empty board are drawn before the WebAssembly arrives", async ({ page }) => {
  const held = [];
  await page.route("**/*.wasm", (route) => void held.push(route));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "Dice" })).toBeVisible();
  await expect(page.locator(".surface.empty > i")).toHaveCount(40);
  const empty = await page.locator(".surface").boundingBox();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator(".cell")).toHaveCount(40);
  await expect(page.getByTestId("rolls")).toBeVisible();
  const full = await page.locator(".surface").boundingBox();
  for (const side of ["x", "y", "width", "height"]) expect(Math.abs(full[side] - empty[side])).toBeLessThan(5);
});

test("the other questions are fetched only when they are asked", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(basename(response.url())));
  await open(page, [1366, 650]);
  const hasFetched = () =>
    scripts.some((name) => readFileSync(`dist/assets/${name}`, "utf8").includes("special-throw"));
  expect(hasFetched()).toBe(false);
  await choose(page, "Edit");
  await expect.poll(hasFetched).toBe(true);
});
