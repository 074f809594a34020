/** Each test has a window of its own, and these cost a third of the run: pages for its address bar, and a spare process. */
const COSTLY_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];
/** Our list replaces Playwright's, so it repeats those that swallow input, close profiles or reach the network. */
const DISTURBING_FEATURES = [
  "PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

export default {
  fullyParallel: true,
  // The page takes every core it can get.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  outputDir: "../../test-results",
  use: {
    launchOptions: {
      executablePath: process.env.LONGRUN_CHROMIUM,
      args: [`--disable-features=${[...COSTLY_FEATURES, ...DISTURBING_FEATURES]}`],
    },
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
};
