import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, type Rolldown, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "./site/licences.ts";
import { manual } from "./site/manual.ts";

const notices = licences();

/** Changes the page once every other plugin has finished with it. */
function finishPage(change: (html: string) => string): Plugin {
  return {
    name: "finish-page",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "asset" && file.fileName.endsWith(".html")) file.source = change(String(file.source));
        }
      },
    },
  };
}

/** The policy is in the page itself, so that it holds on any static host. Inline scripts are allowed by their hashes. */
function withPolicy(html: string, sources: string): string {
  const inline = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code).filter(Boolean);
  const hashes = inline.map((code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  // Images are drawn by way of data: addresses.
  const policy = `${sources}; script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;
  return html.replace(/<meta charset.*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`);
}

const icon = (size: number) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" });

const ENTRY = /(index\.html|www\/main\.tsx|www\/worker\/worker\.ts)$/;

/** WebKit evaluates a worker's entry again if a chunk imports it, so all that the entry needs goes in a chunk apart. */
const bareEntry: Rolldown.RolldownOptions = {
  output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !ENTRY.test(id) }] } },
};

const site = (): UserConfig => ({
  worker: { format: "es", plugins: () => [notices.collect()], rolldownOptions: bareEntry },
  build: { modulePreload: { polyfill: false }, rolldownOptions: bareEntry },
  plugins: [
    notices.collect(),
    notices.asFile(),
    manual(),
    finishPage((html) => withPolicy(html, "default-src 'self'")),
    VitePWA({
      // A new version waits until the old one's tabs have closed, so no tab ever runs a mix of the two.
      registerType: "prompt",
      injectRegister: false,
      // Only installing the app needs its icons.
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        globIgnores: ["manual/**"],
        // The core is over the default limit until it has been optimised.
        maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // Views live in the fragment, so any other address is a neighbour's page.
        navigateFallback: null,
        // Shared links gain tracking parameters, and must still open offline.
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Longrun",
        short_name: "Longrun",
        description: "Dice and board odds",
        theme_color: "#faf7f2",
        background_color: "#faf7f2",
        icons: [icon(192), icon(512)],
      },
    }),
  ],
});

function withoutNeighbours(html: string): string {
  const inlineIcon = `data:image/svg+xml;base64,${readFileSync("www/public/icon.svg", "base64")}`;
  return html
    .replace(/<link rel="apple-touch-icon".*>/, "")
    .replace(/<aside id="from-disk".*?<\/aside>/s, "")
    .replaceAll("./icon.svg", inlineIcon);
}

/** The minifier leaves these raw in strings, where HTML's parser would replace them. */
const withEscapedNulls = (html: string): string => html.replaceAll("\0", "\\x00");

/** `dist/longrun.html`. A page on disk may load no module and no worker from another file. */
const singleFile = (): UserConfig => ({
  resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  worker: {
    // Chromium refuses a module worker to a page on disk.
    format: "iife",
    // Workers are handed the compiled core, so they need no copy of it.
    plugins: () => [
      notices.collect(),
      { name: "no-core", transform: (code) => code.replace('"./core_bg.wasm", import.meta.url', '""') },
    ],
  },
  build: { modulePreload: false, emptyOutDir: false, copyPublicDir: false },
  plugins: [
    notices.collect(),
    notices.inPage(),
    viteSingleFile({ outputFileName: "longrun.html" }),
    finishPage((html) =>
      withPolicy(withEscapedNulls(withoutNeighbours(html)), "default-src 'none'; connect-src data:; worker-src blob:"),
    ),
  ],
});

export default defineConfig(({ mode }) => ({
  base: "./",
  publicDir: "www/public",
  ...(mode === "single-file" ? singleFile() : site()),
}));
