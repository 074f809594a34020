import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { firefox } from "@playwright/test";

const onPath = ["firefox", "firefox-esr"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

export const firefoxPath = process.env.LONGRUN_FIREFOX ?? onPath.find(existsSync);

/** An ordinary Firefox, driven over WebDriver BiDi. */
export const launchFirefox = () => firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath });

/** Options for a page. Firefox ESR cannot emulate media features, which Playwright does by default. */
export const NO_EMULATION = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
