// The README and `docs/` as plain pages in `manual/`, which need no script.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

const READMES = { "README.md": "index.html", "README.it.md": "index.it.html" };
/** Files that a page may link to and that are copied beside it. Source code is not shipped. */
const ATTACHMENT = /\.(png|svg|json)$/;
const WORDS = {
  en: { app: "Open Longrun", manual: "Manual", index: READMES["README.md"] },
  it: { app: "Apri Longrun", manual: "Manuale", index: READMES["README.it.md"] },
};

/** The name of each page, by the path of its source. */
function pageNames(): Map<string, string> {
  const docs = readdirSync("docs").filter((file) => file.endsWith(".md"));
  const pages = docs.map((file) => [`docs/${file}`, file.replace(/md$/, "html")] as const);
  return new Map([...Object.entries(READMES), ...pages]);
}

/** `relink` gives the address that a link takes in the manual, or none to leave only its text. */
function render(source: string, relink: (href: string) => string | undefined): string {
  const markdown = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = relink(token.href) ?? "";
    },
    renderer: {
      link({ href, tokens }) {
        return href ? false : this.parser.parseInline(tokens);
      },
    },
  });
  // What scrolls sideways must be within reach of the keyboard.
  return markdown.parse(readFileSync(source, "utf8"), { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

function page(body: string, title: string, language: keyof typeof WORDS): string {
  const words = WORDS[language];
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="${words.index}">${words.manual}</a> <a href="../">${words.app}</a></nav>
<main>
${body}</main>
</html>
`;
}

export const manual = (): Plugin => ({
  name: "manual",
  generateBundle() {
    const emit = (name: string, source: string | Uint8Array) =>
      this.emitFile({ type: "asset", fileName: `manual/${name}`, source });
    const names = pageNames();
    const attachments = new Set(["site/manual.css"]);

    function relink(href: string, from: string): string | undefined {
      if (/^(#|\w+:)/.test(href)) return href;
      const [path, anchor = ""] = href.split(/(?=#)/);
      const target = posix.join(posix.dirname(from), path);
      if (names.has(target)) return names.get(target) + anchor;
      if (!ATTACHMENT.test(target)) return undefined;
      attachments.add(target);
      return posix.basename(target);
    }

    for (const [source, name] of names) {
      const body = render(source, (href) => relink(href, source));
      const title = getHeadingList()[0].text.replace(/<[^>]*>/g, "");
      emit(name, page(body, title, source.endsWith(".it.md") ? "it" : "en"));
    }
    for (const path of attachments) emit(posix.basename(path), readFileSync(path));
  },
});
