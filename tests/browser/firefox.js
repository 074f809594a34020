import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";

const onPath = ["firefox", "firefox-esr"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

export const firefoxPath = process.env.LONGRUN_FIREFOX ?? onPath.find(existsSync);

/** Through Puppeteer, since Playwright needs commands that Firefox ESR lacks. */
export const launchFirefox = () =>
  launch({ browser: "firefox", executablePath: firefoxPath, protocolTimeout: 600_000 });
