// The notices that the licences of bundled code ask for, after our own licence.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { folderOf, linkedCrates, npmPackage, type Package } from "./packages.ts";

const FILE = "licences.txt";
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/** Workbox bundles the service worker out of Vite's sight. A test holds this list against what it writes. */
const SERVICE_WORKER = ["core", "precaching", "routing", "strategies"].map((part) => `node_modules/workbox-${part}`);

const STANDARD_LIBRARY = `The Rust standard library (MIT OR Apache-2.0)

Copyright (c) The Rust Project Contributors

It is used under the MIT licence, whose terms stand at the top of this file.`;

/** Vite's file goes on to the licences of its own tools, which no page holds. */
const withoutTools = (text: string): string => text.split("# Licenses of bundled dependencies")[0];

/** Where a package offers a choice of MIT or Apache, this takes MIT. */
function licenceText({ name, license, folder }: Package): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const offersMit = /\bOR\b|\//.test(license) && files.some((file) => /mit/i.test(file));
  const chosen = files.filter((file) => !(offersMit && /apache/i.test(file)));
  if (chosen.length === 0) throw new Error(`${name} ships no licence text, so it cannot be bundled.`);
  const texts = chosen.sort().map((file) => readFileSync(join(folder, file), "utf8"));
  return texts.map((text) => withoutTools(text).replaceAll("\r", "").trim()).join("\n\n");
}

/** Packages with the same text share one copy of it. */
function notices(packages: Package[]): string {
  const headings = new Map<string, string>();
  for (const found of packages) {
    const text = licenceText(found);
    headings.set(text, `${headings.get(text) ?? ""}${found.name} ${found.version} (${found.license})\n`);
  }
  const ours = `Longrun\n\n${readFileSync("LICENSE", "utf8").trim()}\n\nLongrun includes the software below.`;
  const theirs = [...headings].map(([text, heading]) => `${heading}\n${text}`);
  return `${[ours, ...theirs, STANDARD_LIBRARY].join(RULE)}\n`;
}

const asHtml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** With no header to say so, a browser reads a text file as UTF-8 only if it is marked. */
const marked = (text: string): string => `\uFEFF${text}`;

/**
 * `collect` goes among the plugins of the page and of its workers, and one of the others among the page's.
 * `asFile` writes `licences.txt` into the site and the library, and `inPage` fills `<template id="licences">`.
 */
export function licences(): Record<"collect" | "asFile" | "inPage", () => Plugin> {
  const folders = new Set<string>();
  const bundled = (...more: string[]): Package[] => [...folders, ...more].sort().map(npmPackage);
  return {
    collect: () => ({
      name: "collect-licences",
      renderChunk(_, chunk) {
        for (const [id, { renderedLength }] of Object.entries(chunk.modules)) {
          const folder = folderOf(id);
          if (folder && renderedLength > 0) folders.add(folder);
        }
      },
    }),
    asFile: () => ({
      name: "licences-as-file",
      generateBundle() {
        const crates = linkedCrates();
        const source = marked(notices([...bundled(...SERVICE_WORKER), ...crates]));
        this.emitFile({ type: "asset", fileName: FILE, source });
        writeFileSync(join("pkg", FILE), marked(notices(crates)));
      },
    }),
    inPage: () => ({
      name: "licences-in-page",
      apply: "build",
      transformIndexHtml: {
        order: "post",
        handler() {
          const children = asHtml(notices([...bundled(), ...linkedCrates()]));
          return [{ tag: "template", attrs: { id: "licences" }, children, injectTo: "body" }];
        },
      },
    }),
  };
}
