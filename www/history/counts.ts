import type { Counts, Value } from "longrun";

export function addCounts(sums: Map<Value, number>, counts: Counts): void {
  for (const [value, times] of counts) sums.set(value, (sums.get(value) ?? 0) + times);
}

export const totalOf = (counts: Counts): number => counts.reduce((sum, [, times]) => sum + times, 0);
