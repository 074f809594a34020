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
import init, { boardOdds, distribution, rollAll, runAnyDice } from "longrun";
import { build, createServer, preview } from "vite";

await init();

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

const longrun = (args, input) => spawn.sync(command, args, { cwd: folder, encoding: "utf8", input });
const RACE = { format: 1, dice: "d2", squares: [{ name: "Start" }, { name: "Middle" }, {}] };

test("each command prints the library's result as JSON, from an argument, a file or standard input", () => {
  write("program.txt", Buffer.from('\uFEFFoutput 2d4 named "città"', "utf16le"));
  for (const [args, input, result] of [
    [["roll", "2x", "4d6dl1", "--seed", "a"], "", rollAll("2x 4d6dl1", { seed: "a" })],
    [["odds", "-"], "d6 # one\r\n+ d4\r\n", distribution("d6+d4")],
    [["anydice", "program.txt"], "", runAnyDice('output 2d4 named "città"')],
    [["board", "official"], "", boardOdds({ board: "official" })],
    [["board", "-"], JSON.stringify(RACE), boardOdds({ board: RACE })],
  ]) {
    const { status, stdout, stderr } = longrun([...args, "--json"], input);
    assert.deepEqual([status, stdout], [0, `${JSON.stringify(result)}\n`], stderr);
  }
});

test("each command prints for people, with its notes on standard error", () => {
  const { stdout, stderr } = longrun(["roll", "--", "-2d1r2+5; 3d1r2"]);
  assert.equal(stdout, "-2d1r2 [1, 1] + 5 = 3\n3d1r2 [1, 1, 1] = 3\n");
  assert.equal(stderr.match(/^Note: r rerolls/gm).length, 1);
  const bar = (length) => "█".repeat(length);
  const table = ` 9   25.00%  ${bar(20)}\n10   50.00%  ${bar(40)}\n11   25.00%  ${bar(20)}\nMean 10\nStandard deviation 0.7071\n`;
  assert.equal(longrun(["odds", "2d2+7"]).stdout, table);
  assert.equal(longrun(["anydice", "-"], 'output 2d2+7 named "pair"').stdout, `pair\n${table}`);
  assert.match(longrun(["odds", "d100000 = 1"]).stdout, />99\.99%.*\n.*<0\.01%/);
  assert.doesNotMatch(longrun(["odds", "420d6"]).stdout, / 0\.00%/);
  assert.match(longrun(["anydice", "-"], "output 30d6 > 30").stdout, /<0\.01%.*\n.*>99\.99%/);
  assert.match(longrun(["odds", "d6!"]).stdout, /^Left out: /m);
  assert.match(longrun(["board", "euler84"]).stdout, /^ *Jail.* \(10\) +6\.2\d%/);
});

test("an error goes to standard error with a caret under its span, and fails", () => {
  const { status, stdout, stderr } = longrun(["roll", "-", "--json"], "d6\r\nd6[😀é]\t+ 2d6 fire\n");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.deepEqual(stderr.split("\n").slice(1, 3), ["2 | d6[😀é] + 2d6 fire", "                  ^^^^"]);
  write("latin.txt", Buffer.from('output d6 named "città"', "latin1"));
  for (const [args, message, input] of [
    [["roll", "1000000d6", "--max-dice", "100"], /than the 100 allowed.*\n {2}1000000d6\n {2}\^{9}\n/],
    [["odds", "max(2d20)"], /Try: highest\(2d20\)/],
    [["anydice", "-"], /Line 2.*\n2 \| output NONE\n {11}\^{4}\n/, "X: 1\noutput NONE"],
    [["anydice", "latin.txt"], /not UTF-8/],
    [["anydice", "missing.txt"], /missing\.txt/],
    [["board", "chess"], /presets are euler84/],
    [["board", "-"], /JSON/, "{"],
    [["board", "-"], /holds an object/, '"official"'],
    [["roll"], /Usage/],
    [["throw", "d6"], /not a command/],
  ]) {
    const { status, stderr } = longrun(args, input);
    assert.equal(status, 1, args.join(" "));
    assert.match(stderr, message);
  }
});

test("a closed pipe is no crash", async () => {
  const odds = spawn(command, ["odds", "d100000"]);
  const complaints = odds.stderr.toArray();
  await once(odds.stdout, "data");
  odds.stdout.destroy();
  assert.deepEqual([(await once(odds, "close"))[0], await complaints], [0, []]);
});
