// The tarball, installed in an empty folder outside the checkout.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test, { after } from "node:test";
import { chromium } from "@playwright/test";
// On Windows, npm and the commands that it installs are scripts, which Node itself will not start.
import spawn from "cross-spawn";
import { build, createServer, preview } from "vite";

const folder = mkdtempSync(join(tmpdir(), "longrun-"));
const write = (name, text) => writeFileSync(join(folder, name), text);
const USE = 'import init, { monopolyOdds } from "longrun"; await init();';
after(() => rmSync(folder, { recursive: true }));

function run(program, ...args) {
  const { status, stdout, stderr, error } = spawn.sync(program, args, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, `${program}: ${error ?? stdout + stderr}`);
  return stdout;
}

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

test("it cannot be published, since the name on the registry is someone else's", () => {
  assert.equal(JSON.parse(readFileSync(join(folder, "node_modules/longrun/package.json"))).private, true);
});

const command = join(folder, "node_modules/.bin/longrun");

/** Without the command's wrapper, whose end would not end the server on Windows. */
async function serve(t) {
  const server = spawn(process.execPath, [join(folder, "node_modules/longrun/pkg/cli.js"), "--port", "0"]);
  t.after(() => server.kill());
  return /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
}

test("no request ends its server", async (t) => {
  const [address, port] = await serve(t);
  const ranges = ["bytes=50-10", "bytes=-5", "bytes=9999999-", "bytes=1e99-2", "pages=a-b"];
  const paths = ["/%", "/%00", "/../package.json", "/index.html/x", `/${"a".repeat(9000)}`, "*", "http://["];
  const requests = [
    ...ranges.map((range) => `GET / HTTP/1.0\r\nRange: ${range}`),
    ...paths.map((path) => `GET ${path} HTTP/1.0`),
    "POST / HTTP/1.0\r\nContent-Length: -1",
    "nonsense",
  ];
  for (const request of requests) {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    socket.end(`${request}\r\n\r\n`).resume();
    await new Promise((resolve) => socket.on("close", resolve));
    assert.match(await (await fetch(address)).text(), /<title>Longrun/, request);
  }
});

test("its command serves the page on loopback, and explains itself", async (t) => {
  assert.match(run(command, "--help"), /--port/);
  const [address, port] = await serve(t);
  assert.match(await (await fetch(address)).text(), /<title>Longrun/);
  for (const [value, message] of [
    [port, /is in use/],
    ["many", /takes a number/],
  ]) {
    const { status, stderr } = spawn.sync(command, ["--port", value], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
