// A layout and its tests, in the words of one language.

import type { Wording } from "./english";
import { columnsWith, type Layout, type Role, type Test } from "./layout";

/** A layout, with what it takes to describe it. */
export interface Marking {
  layout: Layout;
  /** The cells of its heading row. */
  headings: string[];
  /** The columns whose numbers it leaves out. */
  unused: number[];
  /** Whether it is one line of throws, which nobody thinks of as columns. */
  isList: boolean;
}

export function describe({ layout: { roles, split, keep }, headings, unused, isList }: Marking, say: Wording): string {
  if (isList) return say.list;
  const nameOf = (column: number) => say.column(headings[column] ?? "", column + 1);
  const named = (role: Role) => columnsWith(roles, role).map(nameOf);
  const [throws, counts, outcomes] = [named("throws"), named("count"), named("outcome")];
  const sentences = [
    throws.length > 0 && say.throws(throws),
    counts.length > 0 && (outcomes.length > 0 ? say.tally(outcomes, counts) : say.across),
    roles.includes("inOrder") && say.inOrder,
    split === "names" && say.names(named("name")[0]),
    split === "pooled" && (throws.length > 1 || (counts.length > 1 && outcomes.length > 0)) && say.pooled,
    split !== "names" && split !== "pooled" && say.splits[split],
    keep?.value !== undefined && say.only(nameOf(keep.column), keep.value),
    unused.length > 0 && say.unused(unused.map(nameOf)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What tells a test from the others of its layout. */
export function nameTest({ split }: Layout, { name, place }: Test, { test: say }: Wording): string {
  if (split === "columns") return name || say.column(place);
  return split === "rows" ? say.line(place) : name || say.fromLine(place);
}
