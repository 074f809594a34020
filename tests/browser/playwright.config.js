export default {
  fullyParallel: true,
  // The page takes every core it can get.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  outputDir: "../../test-results",
  use: {
    launchOptions: { executablePath: process.env.LONGRUN_CHROMIUM },
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
};
