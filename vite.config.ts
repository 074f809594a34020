import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// In the page itself, so that it holds on any static host. Images are drawn by way of data: addresses.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

const securityPolicy: Plugin = {
  name: "security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

const icon = (size: number) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" });

export default defineConfig({
  base: "./",
  publicDir: "www/public",
  worker: { format: "es" },
  // The largest chunk is the detector of encodings, which is loaded on demand.
  build: { modulePreload: { polyfill: false }, chunkSizeWarningLimit: 1300 },
  plugins: [
    securityPolicy,
    VitePWA({
      // A new version waits until the old one's tabs have closed, so no tab ever runs a mix of the two.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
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
