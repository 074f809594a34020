// The tarball, installed in an empty folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test, { after } from "node:test";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";

const folder = mkdtempSync(join(tmpdir(), "longrun-"));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(folder, name), text);
const USE = 'import init, { monopolyOdds } from "longrun"; await init();';
after(() => rmSync(folder, { recursive: true }));

write("package.json", '{ "type": "module" }');
// Scripts are off because the tests have just built it, and other tests are reading that build.
const tarball = run("npm", "pack", "--ignore-scripts", "--silent", resolve(".")).trim();
run("npm", "install", "--silent", "--no-audit", "--prefer-offline", `./${tarball}`);

test("it runs in Node", () => {
  write("main.js", `${USE} console.log(monopolyOdds(4));`);
  assert.equal(run(process.execPath, "main.js"), "101524\n");
});

test("its types accept good calls and refuse bad ones", () => {
  write("typed.ts", `${USE} export const modal: string = monopolyOdds(4);\n// @ts-expect-error\nmonopolyOdds("4");`);
  for (const module of ["nodenext", "preserve"]) {
    assert.equal(
      run(
        resolve("node_modules/.bin/tsc"),
        "--strict",
        "--noEmit",
        "--target",
        "es2022",
        "--module",
        module,
        "typed.ts",
      ),
      "",
    );
  }
});

test("it runs in a Vite app, in development and built", async (t) => {
  write("index.html", `<script type="module">${USE} document.title = monopolyOdds(4);</script>`);
  const config = {
    root: folder,
    configFile: false,
    logLevel: "error",
    server: { port: 0, host: "127.0.0.1" },
    preview: { port: 0 },
  };
  const browser = await chromium.launch({ executablePath: process.env.LONGRUN_CHROMIUM });
  t.after(() => browser.close());
  await build(config);
  for (const server of [await preview(config), await (await createServer(config)).listen()]) {
    t.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), "101524");
  }
});

test("its command serves the page on loopback, and explains itself", async (t) => {
  assert.match(run("npx", "--no-install", "longrun", "--help"), /--port/);
  const command = join(folder, "node_modules/.bin/longrun");
  const server = spawn(command, ["--port", "0"]);
  t.after(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
  assert.match(await (await fetch(address)).text(), /<title>Longrun/);
  for (const [value, message] of [
    [port, /is in use/],
    ["many", /takes a number/],
  ]) {
    const { status, stderr } = spawnSync(command, ["--port", value], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
