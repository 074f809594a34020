// The peak memory of the page's process in WebKit, as Linux reports it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { By, Key, until } from "selenium-webdriver";
import { row } from "./timing.js";

const PATIENCE_MILLISECONDS = 120_000;
const LIMIT_MEGABYTES = 400;

function peakMegabytes() {
  const newest = execFileSync("pgrep", ["--newest", "--full", "WebKitWebProcess"], { encoding: "utf8" }).trim();
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${newest}/status`, "utf8"));
  return (kibibytes * 1024) / 1e6;
}

export async function pageMemoryRows(driver, address, text) {
  const found = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MILLISECONDS);
  await driver.get(`${address}/dist/#/dice`);
  await found(".number-odds");
  const idle = peakMegabytes();
  const line = await found(".roller textarea");
  await driver.executeScript((line) => line.select(), line);
  await line.sendKeys(text, Key.ENTER);
  const rolled = await found(".entry .opener > span").getText();
  if (rolled !== text) throw new Error(`The page rolled something else: ${rolled}`);
  // The odds and the luck of the sitting follow the roll.
  await driver.sleep(15_000);
  const peak = peakMegabytes();
  return [
    row("Dice, as it opens", `${idle.toFixed(0)} MB`),
    row(`After ${text}`, `${peak.toFixed(0)} MB`, LIMIT_MEGABYTES / peak, `× within ${LIMIT_MEGABYTES} MB`, 1),
  ];
}
