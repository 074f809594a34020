// What the build makes of the page: its chunks, the manual, and the notices of licences.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { read } from "./support.js";

const inRoot = (path) => new URL(`../../${path}`, import.meta.url);
const filesIn = (folder, ending) => readdirSync(inRoot(folder)).filter((file) => file.endsWith(ending));
const names = (notices) => [...notices.matchAll(/^(\S+) \d+\.\d+\.\S+ \(.*\)$/gm)].map(([, name]) => name);
const embedded = () => read("dist/longrun.html").match(/<template id="licences">(.*?)<\/template>/s)[1];

test("the manual has every page, with no script, outside the offline store", () => {
  const docs = filesIn("docs", ".md").map((file) => file.replace(/md$/, "html"));
  const pages = filesIn("dist/manual", ".html");
  assert.deepEqual(pages.toSorted(), [...docs, "index.html", "index.it.html"].sort());
  for (const page of pages) assert.doesNotMatch(read(`dist/manual/${page}`), /<script/, page);
  assert.doesNotMatch(read("dist/sw.js"), /manual\/|licences\.txt/);
});

test("every link in the manual leads to a file and a heading that exist", () => {
  const links = filesIn("dist/manual", ".html").flatMap((page) =>
    [...read(`dist/manual/${page}`).matchAll(/ (?:href|src)="(?!https?:)([^"]*)"/g)].map(([, href]) => [page, href]),
  );
  assert.ok(links.some(([, href]) => href.includes(".html#")));
  for (const [page, href] of links) {
    const [file, anchor] = decodeURI(href).split("#");
    const path = `dist/manual/${file || page}`;
    assert.ok(existsSync(inRoot(path)), `${page} links to ${href}`);
    if (anchor) assert.ok(read(path).includes(` id="${anchor}"`), `${page} links to ${href}`);
  }
});

test("the site, the one-file page and the library each carry our licence first, and those of the linked crates", () => {
  for (const notices of [read("dist/licences.txt"), embedded(), read("pkg/licences.txt")]) {
    assert.ok(notices.trim().startsWith(`Longrun\n\n${read("LICENSE").trim()}`));
    for (const crate of ["wasm-bindgen", "rand", "num-bigint"]) assert.ok(names(notices).includes(crate), crate);
    for (const tool of ["proptest", "syn", "typescript"]) assert.ok(!names(notices).includes(tool), tool);
    assert.match(notices, /Copyright \(c\) 2014 Alex Crichton/);
  }
});

test("the notices name the npm packages of the page, its workers and its service worker", () => {
  const workbox = [...read("dist/sw.js").matchAll(/workbox:([a-z-]+):\d/g)].map(([, part]) => `workbox-${part}`);
  const site = names(read("dist/licences.txt"));
  assert.deepEqual(site.filter((name) => name.startsWith("workbox")).sort(), [...new Set(workbox)].sort());
  for (const name of ["preact", "papaparse", "idb"]) {
    assert.ok(site.includes(name), name);
    assert.ok(names(embedded()).includes(name), name);
  }
  assert.ok(!names(read("pkg/licences.txt")).includes("preact"));
});

test("no chunk imports an entry, which WebKit would evaluate again", () => {
  const chunks = filesIn("dist/assets", ".js");
  const entries = chunks.filter((file) => /^(index|worker)-/.test(file));
  const imported = chunks.flatMap((chunk) =>
    [...read(`dist/assets/${chunk}`).matchAll(/(?:from|import\(?)["`]\.\/([^"`]+)/g)].map(([, file]) => file),
  );
  assert.ok(entries.length >= 2 && imported.length > chunks.length);
  for (const entry of entries) assert.ok(!imported.includes(entry), entry);
});
