import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { row } from "./timing.js";

/** All that a browser fetches until the board is running, each file gzipped once. */
export async function sizeRows(browser, address) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const paths = new Set();
  context.on("request", (request) => paths.add(new URL(request.url()).pathname.slice(1).replace(/\/$/, "/index.html")));
  const page = await context.newPage();
  await page.goto(`${address}/dist/`);
  await page.getByTestId("rolls").getByText("1", { exact: true }).waitFor();
  await context.close();
  // The service worker and the manifest are fetched too, though not by the page itself.
  const files = [...new Set([...paths, "dist/sw.js", "dist/manifest.webmanifest"])];
  const size = (name, files, limit) => {
    const kilobytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
    return row(name, `${kilobytes.toFixed(0)} kB`, limit / kilobytes, `× within ${limit} kB`, 1);
  };
  return [
    size("First view, gzipped", files, 550),
    size(
      "Its JavaScript",
      files.filter((file) => file.endsWith(".js")),
      100,
    ),
  ];
}
