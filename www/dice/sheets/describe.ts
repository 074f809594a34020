// A layout and its tests, in words.

import { words } from "../../words";
import { columnsWith, type Layout, type Role, type Test } from "./count";

/** `headings` are the cells of the layout's heading row. */
export function describeLayout({ roles, split, keep }: Layout, headings: string[]): string {
  const say = words.sheets.reading;
  const nameOf = (column: number) => say.column(headings[column] ?? "", column + 1);
  const named = (role: Role) => columnsWith(roles, role).map(nameOf);
  const [throws, counts, outcomes] = [named("throws"), named("count"), named("outcome")];
  const sentences = [
    throws.length > 0 && say.throws(throws),
    counts.length > 0 && (outcomes.length > 0 ? say.tally(outcomes, counts) : say.across),
    split === "names" && say.names(named("name")[0]),
    split === "pooled" && (throws.length > 1 || (counts.length > 1 && outcomes.length > 0)) && say.pooled,
    split !== "names" && split !== "pooled" && say.splits[split],
    keep?.value !== undefined && say.only(nameOf(keep.column), keep.value),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What tells a test from the others of its layout. */
export function nameTest({ split }: Layout, { name, place }: Test): string {
  const say = words.sheets.test;
  if (split === "columns") return name || say.column(place);
  return split === "rows" ? say.line(place) : name || say.fromLine(place);
}
