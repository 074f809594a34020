import type { Counts, Value } from "longrun";

/** How often each value came, for each of several texts or dice. */
export type Tallies = Map<string, Map<Value, number>>;

export function addCounts(sums: Map<Value, number>, counts: Iterable<[Value, number]>): void {
  for (const [value, times] of counts) sums.set(value, (sums.get(value) ?? 0) + times);
}

export const totalOf = (counts: Counts): number => counts.reduce((sum, [, times]) => sum + times, 0);

export function addTallies(sums: Tallies, more: Tallies): void {
  for (const [name, counts] of more) addCounts(countsIn(sums, name), counts);
}

/** The counts under `name`, which start empty. */
export function countsIn(tallies: Tallies, name: string): Map<Value, number> {
  const counts = tallies.get(name) ?? new Map();
  tallies.set(name, counts);
  return counts;
}
