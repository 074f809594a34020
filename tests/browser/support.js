import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { deflateRawSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import sirv from "sirv";

const SUB_PATH = "/some/sub-path";
const MOST_LAG_MILLISECONDS = Number(process.env.LONGRUN_LAG ?? 0);

/** A plain static host, with `folder` under a sub-path. */
export async function host(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    setTimeout(() => files(request, response), Math.random() * MOST_LAG_MILLISECONDS);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close };
}

/** Every test also fails on an uncaught error, a breach of the security policy or a request to another host. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const { address, close } = await host("dist");
    await use(address);
    close();
  },
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (thrown) => faults.push(thrown.error().stack));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const problem = (page, text) => page.getByRole("alert").filter({ hasText: text });
export const square = (page, index) => page.locator(".cell").nth(index);
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const disclose = (page, title) => page.locator("summary", { hasText: title }).click();
export const stored = (name) => readFileSync(`tests/stored/${name}`, "utf8");

export const packed = (text) => deflateRawSync(text).toString("base64url");
export const linkTo = (view, settings) => `#/open?v=3&view=${view}&data=${packed(JSON.stringify(settings))}&end`;

/** Keeps the matching requests waiting, as a slow connection does, until the function that it gives is called. */
export async function holdBack(page, url) {
  let release;
  const isReleased = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(url, (route) => isReleased.then(() => route.continue()));
  return release;
}

/** How many records a store of the database holds. */
export const storedCount = (page, store = "rolls") =>
  page.evaluate(async (store) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    return done((await done(indexedDB.open("longrun"))).transaction(store).objectStore(store).count());
  }, store);

/** What axe finds wrong with the page as it stands. */
export async function violations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  });
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

/** The link to the page as it stands. */
export async function linkOf(page) {
  const notice = page.locator(".notice", { hasText: /Link copied|holds the link/ });
  await button(page, "Copy link").click();
  await notice.getByRole("button", { name: "Dismiss" }).click();
  return page.url();
}

export function upload(page, label, content) {
  return field(page, label).setInputFiles({ name: "picked.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Opens the Board view, paused at no rolls. */
export async function openBoard(page, query = "") {
  await page.goto(`#/board?v=1&${query}`);
  // It pauses a run, whether or not that started by itself.
  await button(page, "One roll").click();
  await button(page, "Reset").click();
  await expect(page.getByTestId("rolls")).toHaveText("0");
}

export async function roll(page, text) {
  await field(page, "Dice to roll").fill(text);
  await field(page, "Dice to roll").press("Enter");
}

/** The rows of the table of figures, by its CSV. */
export async function figures(page) {
  const lines = String(await downloaded(page, page.getByRole("button", { name: /^Download CSV/ }).last()))
    .trim()
    .split("\n");
  return lines.slice(1).map((line) => line.split(","));
}
