import { expect } from "@playwright/test";
import { button, field, holdBack, problem, test } from "./support.js";

const script = /\/worker-[^/]*\.js$/;

/** Makes the worker misbehave when it is asked to compare `d13`, until the function that it returns is called. */
async function sabotage(context, misdeed) {
  await context.route(script, async (route) => {
    const trap = `addEventListener("message", (event) => {
      if (event.data.name !== "compare" || !event.data.input.source.texts.includes("d13")) return;
      event.stopImmediatePropagation();
      ${misdeed};
    });`;
    const response = await route.fetch();
    await route.fulfill({ response, body: trap + (await response.text()) });
  });
  return () => context.unroute(script);
}

async function compareD13(page) {
  await page.goto("#/compare");
  await expect(page.getByRole("row", { name: /^Greatsword 7\.00 2\.42/ })).toBeVisible();
  await field(page, "Dice of entry 1").fill("d13");
}

const FAULTS = {
  "ends without a word": ["close()", "without a word"],
  "meets an error that is not the input's fault": [
    'dispatchEvent(new MessageEvent("message", { data: { ...event.data, name: "missing", input: 0 } }))',
    "is not a function",
  ],
};

for (const [fault, [misdeed, logged]] of Object.entries(FAULTS)) {
  test(`a worker that ${fault} is reported, logged and replaced`, async ({ page, context }) => {
    const log = [];
    page.on("console", (message) => message.type() === "error" && log.push(message.text()));
    const mend = await sabotage(context, misdeed);
    await compareD13(page);
    await expect(problem(page, "A background worker failed")).toBeVisible();
    expect(log).toContainEqual(expect.stringContaining(logged));
    await mend();
    await button(page, "Try again").click();
    await expect(page.getByRole("row", { name: /^Greatsword 7\.00 3\.74/ })).toBeVisible();
  });
}

test("slow work dims the earlier answer, and can be cancelled or overtaken", async ({ page, context }) => {
  await sabotage(context, "");
  await compareD13(page);
  const earlier = page.locator(".compare-view .stale").last();
  await expect(earlier).toContainText(/Out of date.*Greatsword7\.002\.42/);
  await expect(earlier.locator("[inert]")).toHaveCSS("opacity", "0.3");
  await button(page, "Cancel").click();
  await expect(problem(page, "Cancelled")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await field(page, "Dice of entry 1").fill("d4");
  await expect(page.getByRole("row", { name: /^Greatsword 2\.50/ })).toBeVisible();
  await expect(page.locator(".stale, .busy, .problem")).toHaveCount(0);
});

test("a worker that was slow to answer is kept for the next question", async ({ page, context }) => {
  await sabotage(context, "globalThis.held = event.data");
  await compareD13(page);
  await expect(page.locator(".compare-view").getByRole("progressbar")).toBeVisible();
  const worker = await Promise.any(page.workers().map((worker) => worker.evaluate(() => held).then(() => worker)));
  await worker.evaluate(() => {
    const input = { ...held.input, source: { ...held.input.source, texts: ["d1", "d1", "d1"] } };
    dispatchEvent(new MessageEvent("message", { data: { ...held, input } }));
  });
  await expect(page.getByRole("row", { name: /^Greatsword 1\.00/ })).toBeVisible();
  expect(await worker.evaluate(() => "held" in globalThis)).toBe(true);
});

test("giving up one question loses no other that waits for the same worker", async ({ page, context }) => {
  const release = await holdBack(page, script);
  await page.goto("#/dice?v=1&text=d8");
  await page.getByRole("button", { name: /^Save this roll/ }).click();
  await field(page, "Name for this roll").fill("Bow");
  await page.keyboard.press("Enter");
  const nextWorker = context.waitForEvent("request", (request) => script.test(request.url()));
  await field(page, "Dice to roll").fill("d10");
  await nextWorker;
  release();
  await expect(button(page, "Bow")).toHaveAttribute("title", "d8");
});

test("a Save that is cancelled while it waits saves nothing", async ({ page }) => {
  const release = await holdBack(page, script);
  await page.goto("#/dice?v=1&text=d8");
  await page.getByRole("button", { name: /^Save this roll/ }).click();
  await field(page, "Name for this roll").fill("Bow");
  await page.keyboard.press("Enter");
  await page.locator(".roll-form").getByRole("button", { name: "Cancel" }).click();
  await field(page, "Dice to roll").fill("d10");
  release();
  await expect(page.locator(".meaning")).toHaveText("roll one d10");
  await expect(field(page, "Dice to roll")).toBeFocused();
  await expect(button(page, "Bow")).toBeHidden();
});

test("the builder waits until it knows what the line holds", async ({ page }) => {
  const release = await holdBack(page, script);
  await page.goto("#/dice?v=1&text=3d6");
  await expect(field(page, "How many")).toBeDisabled();
  await expect(button(page, "Empty the pool")).toBeDisabled();
  release();
  await button(page, "Add a d20").click();
  await expect(field(page, "Dice to roll")).toHaveValue(/^3d6 ?\+ ?d20$/);
});
