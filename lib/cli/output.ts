// Standard output, and errors with a caret under their span.

import type { Span } from "../core.js";
import type { LongrunError } from "../load.js";

/** How much of a long line is shown on each side of where its fault begins, in UTF-16 units. */
const CONTEXT = 60;
const WIDE = /\p{Emoji_Presentation}|\uFE0F|[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60]/u;

const graphemes = new Intl.Segmenter();

// A reader that has had enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

/** A label or a name could otherwise give orders to the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, " ");

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export const printText = (text: string): void => print(harmless(text));

export function warn(note: string): void {
  process.stderr.write(harmless(`Note: ${note}\n`));
}

/** In a terminal's columns. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return [...graphemes.segment(text)].reduce((width, { segment }) => width + (WIDE.test(segment) ? 2 : 1), 0);
}

/** The line on which the span begins, numbered if there are several, with carets under the span. */
function excerpt(source: string, [start, end]: Span): string[] {
  const earlier = source.slice(0, start).split(/\r\n?|\n/);
  const before = earlier[earlier.length - 1];
  const [after] = source.slice(start).split(/[\r\n]/, 1);
  const gutter = /[\r\n]/.test(source.trimEnd()) ? `${earlier.length} | ` : "  ";
  const head = gutter + (before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before);
  const tail = after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after;
  const carets = "^".repeat(Math.max(1, widthOf(tail.slice(0, end - start))));
  return [head + tail, " ".repeat(widthOf(head)) + carets];
}

/** Reports an error, whose span lies in `source` if that is given, and makes the command fail. */
export function fail(error: unknown, source?: string): void {
  const { message, span, suggestions = [] } = error as Partial<LongrunError>;
  const marked = span && source !== undefined ? excerpt(source, span) : [];
  const lines = [`longrun: ${message}`, ...marked, ...suggestions.map((text) => `Try: ${text.trimEnd()}`)];
  process.stderr.write(harmless(`${lines.join("\n")}\n`));
  process.exitCode = 1;
}
