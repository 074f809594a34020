// Entries that share `def` and `let` lines. Each is compiled after those lines, and its errors are moved back.

import { inspect, type Part, type Span } from "#page";
import { asFailure, type Failure } from "./protocol";

/** Stands for an entry. Its name is among the leading ones only if nothing but declarations come before it. */
const PROBE = { name: "probe_", text: "let probe_ = 0 in probe_" };
const IN = "in ";

/** The shared lines, as the start of a roll. */
export interface Prelude {
  text: string;
  /** The length of the comments and space that were left off its front. */
  skipped: number;
  /** Where an `in` was supplied, counting from before those. */
  supplied: number[];
}

export interface Reading {
  parts: Part[];
  failure?: Failure;
}

export interface EntryFailure extends Failure {
  /** Where the fault lies, if that is in the shared lines. */
  sharedSpan?: Span;
}

const NO_PRELUDE: Prelude = { text: "", skipped: 0, supplied: [] };

function read(text: string): Reading {
  try {
    return { parts: inspect(text)[0] };
  } catch (error) {
    if (!Object(error).code) throw error;
    return { parts: [], failure: asFailure(error) };
  }
}

/** Where a line starts, if all that is wrong so far is that the line before it lacks its `in`. */
function whereInIsMissing(text: string, { fault, span }: Failure): number | undefined {
  const wantsIn = fault?.kind === "expected" && "symbol" in fault.wanted && fault.wanted.symbol === "in";
  return wantsIn && span && /\n[^\S\n]*$/.test(text.slice(0, span[0])) ? span[0] : undefined;
}

function asTyped(span: Span, supplied: number[]): Span {
  return span.map((offset) => offset - IN.length * supplied.filter((at) => at < offset).length) as Span;
}

/** `isRoll` if the lines compile, but are more than declarations. */
function readShared(shared: string): Reading & { prelude?: Prelude; isRoll?: boolean } {
  if (shared.trim() === "") return { parts: [], prelude: NO_PRELUDE };
  const supplied: number[] = [];
  let lines = `${shared}\n`;
  const withoutProbe = (text: string) => text.replace(PROBE.text, "").replace(/\n(in )?$/, "");
  for (;;) {
    const { parts, failure } = read(lines + PROBE.text);
    if (!failure) {
      const [part] = parts;
      if (!part.parameters.some(({ name }) => name === PROBE.name)) return { parts: [], isRoll: true };
      const skipped = (lines + PROBE.text).lastIndexOf(part.text);
      const prelude = { text: lines.slice(skipped), skipped, supplied };
      return { parts: [{ ...part, alternatives: part.alternatives.map(withoutProbe) }], prelude };
    }
    const at = whereInIsMissing(lines + PROBE.text, failure);
    if (at === undefined || supplied.includes(at)) {
      const isUnfinished = failure.span && failure.span[1] > lines.length;
      const own = (isUnfinished && read(lines.trimEnd()).failure) || failure;
      const span = own.span && asTyped(own.span, supplied);
      return { parts: [], failure: { ...own, span, suggestions: own.suggestions?.map(withoutProbe) } };
    }
    lines = lines.slice(0, at) + IN + lines.slice(at);
    supplied.push(at);
  }
}

/** The rewrites that change only the entry, as texts for its field. */
const ownRewrites = (rewrites: string[], { text }: Prelude) =>
  rewrites.filter((rewrite) => rewrite.includes(text)).map((rewrite) => rewrite.replace(text, ""));

/** A failure of an entry and its prelude together, as the entry's own. */
export function entryFailure(failure: Failure, prelude: Prelude): EntryFailure {
  const moved = { ...failure, suggestions: ownRewrites(failure.suggestions ?? [], prelude) };
  if (!failure.span) return moved;
  const [start, end] = failure.span;
  const { text, skipped, supplied } = prelude;
  if (start >= text.length || end > text.length) {
    return { ...moved, span: [Math.max(0, start - text.length), end - text.length] };
  }
  return { ...moved, span: undefined, sharedSpan: asTyped([start + skipped, end + skipped], supplied) };
}

/** The entries are read only if the shared lines are sound, and there is then a `prelude`. */
export function readEntries({ shared, texts }: { shared: string; texts: string[] }) {
  const { prelude, ...ofShared } = readShared(shared);
  if (!prelude) return { shared: ofShared, entries: [] };
  const entries = texts.map((text): Reading => {
    const { parts, failure } = read(prelude.text + text);
    return {
      parts: parts.map((part) => ({ ...part, alternatives: ownRewrites(part.alternatives, prelude) })),
      failure: failure && entryFailure(failure, prelude),
    };
  });
  return { shared: ofShared, prelude, entries };
}
