// The pool builder. The line is its only state.

import { computed } from "@preact/signals";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { EMPTY_POOL, type Pool, poolOf, textOf } from "../table/pool";
import { inspected, isBlank, line, setLine } from "./line";

/** The line as a pool, unless it says more than the builder can. */
export const pool = computed(() => {
  if (isBlank.value) return EMPTY_POOL;
  const { parts, repeats } = inspected.value;
  return parts.length === 1 && repeats === 1 ? poolOf(parts[0]) : undefined;
});

/** A pool keeps its comment. Any other line gives way to a new pool, and can be had back. */
export function changePool(change: (pool: Pool) => Pool): void {
  const current = pool.peek();
  const text = textOf(change(current ?? EMPTY_POOL));
  const before = line.peek();
  const comment = current && /#.*/s.exec(before)?.[0];
  setLine(text && comment ? `${text} ${comment}` : text);
  if (current) return;
  notify(words.table.pool.replaced, { undo: () => setLine(before), about: () => line.value });
}
