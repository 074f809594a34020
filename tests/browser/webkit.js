// WebKitGTK, through its own WebDriver. It needs a display, which Xvfb gives it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const isOnPath = (name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));

export const hasWebKit = ["WebKitWebDriver", "xvfb-run"].every(isOnPath);

export async function launchWebKit() {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    // WebKit takes its language from the locale.
    env: { ...process.env, LC_ALL: "C" },
    stdio: "ignore",
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
  });
  await waitForServer(address, 30_000);
  const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
  const close = async () => {
    await driver.quit();
    process.kill(-server.pid);
    await once(server, "exit");
  };
  return { driver, close };
}
