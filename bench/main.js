// Run by `cargo xtask bench`. Prints a Markdown table for each section; docs/benchmarks.md has the method.

import { once } from "node:events";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { firefoxPath, launchFirefox } from "../tests/browser/firefox.js";
import { hasWebKit, launchWebKit } from "../tests/browser/webkit.js";
import { anyDiceRows } from "./anydice.js";
import { diceRows } from "./dice.js";
import { limitRows } from "./limits.js";
import { pageMemoryRows } from "./page-memory.js";
import { questionRows } from "./questions.js";
import { sizeRows } from "./size.js";

const files = sirv(".", { dev: true });
const blank = (response) => response.setHeader("Content-Type", "text/html").end("<!doctype html>");
const server = createServer((request, response) => (request.url === "/" ? blank(response) : files(request, response)));
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${server.address().port}`;

const launchChromium = () => chromium.launch({ executablePath: process.env.LONGRUN_CHROMIUM });

async function inBrowser(name, launch, measure) {
  const browser = await launch();
  try {
    return [`${name} ${(await browser.version()).replace(/.*\//, "")}`, await measure(browser)];
  } finally {
    await browser.close();
  }
}

const boardScript = (hasTargets) => `import("/bench/in-browser.js").then((bench) => bench.boardRows(${hasTargets}))`;

async function inWebKit(measure) {
  if (!hasWebKit) return ["not installed", []];
  const { driver, close } = await launchWebKit();
  try {
    const version = (await driver.getCapabilities()).getBrowserVersion();
    return [`WebKitGTK ${version}`, await measure(driver)];
  } finally {
    await close();
  }
}

async function webKitBoardRows(driver) {
  await driver.manage().setTimeouts({ script: 600_000 });
  await driver.get(address);
  return driver.executeScript(`return ${boardScript(false)}`);
}

const boardRows = (hasTargets) => async (browser) => {
  const page = await browser.newPage();
  await page.goto(address);
  return page.evaluate(boardScript(hasTargets));
};

/** A peak never falls, so each roll gets a browser of its own. */
async function pageMemory() {
  const after = (text) => inWebKit((driver) => pageMemoryRows(driver, address, text));
  const [where, plain] = await after("1000000d6");
  const [, modified] = await after("1000000d6kh3");
  return [where, [...plain, ...modified]];
}

const SECTIONS = {
  board: () => inBrowser("Chromium", launchChromium, boardRows(true)),
  firefox: () => (firefoxPath ? inBrowser("Firefox", launchFirefox, boardRows(false)) : ["not installed", []]),
  webkit: () => inWebKit(webKitBoardRows),
  dice: async () => [`Node ${process.version}`, await diceRows()],
  questions: async () => [`Node ${process.version}`, await questionRows()],
  anydice: async () => [`Node ${process.version}`, await anyDiceRows()],
  limits: () => [`Node ${process.version}`, limitRows()],
  memory: pageMemory,
  size: () => inBrowser("Chromium", launchChromium, (browser) => sizeRows(browser, address)),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
console.log(`${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  if (!SECTIONS[name]) throw new Error(`Unknown section "${name}". There are: ${Object.keys(SECTIONS).join(", ")}.`);
  const [where, rows] = await SECTIONS[name]();
  const lines = [["Measure", "Figure", "Ratio", "Target"], ["---", "---", "---", "---"], ...rows];
  console.log(`\n## ${name}: ${where}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
server.close();
