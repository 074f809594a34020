// What a first visit fetches, each file gzipped once.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { row } from "./timing.js";

const fileOf = (address) => new URL(address).pathname.slice(1).replace(/\/$/, "/index.html");
const gzipped = (file) => gzipSync(readFileSync(file)).length / 1000;

/** Until the board is running. The browser fetches the service worker and the manifest too. */
async function firstView(browser, address) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const files = new Set(["dist/sw.js", "dist/manifest.webmanifest"]);
  context.on("request", (request) => files.add(fileOf(request.url())));
  const page = await context.newPage();
  await page.goto(`${address}/dist/`);
  await page
    .getByTestId("rolls")
    .getByText(/^[1-9]/)
    .waitFor();
  await context.close();
  return [...files];
}

/** All that the service worker has stored by the time it is ready. */
async function offlineStore(browser, address) {
  const page = await browser.newPage();
  await page.goto(`${address}/dist/`);
  const addresses = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => url);
  });
  return addresses.map(fileOf);
}

function sizeRow(name, files, limit) {
  const kilobytes = files.reduce((sum, file) => sum + gzipped(file), 0);
  return row(name, `${kilobytes.toFixed(0)} kB`, limit && limit / kilobytes, `× within ${limit} kB`, limit && 1);
}

export async function sizeRows(browser, address) {
  const view = await firstView(browser, address);
  const visit = [...new Set([...view, ...(await offlineStore(browser, address))])];
  if (process.env.VERBOSE) console.table(visit.map((file) => [file, gzipped(file), view.includes(file)]));
  const ofKind = (ending) => view.filter((file) => file.endsWith(ending));
  return [
    sizeRow("First view", view, 650),
    sizeRow("Its WebAssembly", ofKind(".wasm")),
    sizeRow("Its JavaScript", ofKind(".js")),
    sizeRow("First visit, with the offline store", visit, 900),
  ];
}
