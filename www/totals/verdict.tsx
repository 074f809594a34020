import type { Die, Value } from "longrun";
import type { Part } from "#page";
import { outcome } from "../ui/format";
import { Icon } from "../ui/icon";
import { words } from "../words";
import { testedTotal } from "./totals";

/** What the dice of a test came to and whether that passes, or else just the answer. */
export function Verdict({ value, dice, part }: { value: Value; dice: Die[]; part: Part }) {
  const passes = value === 1;
  const total = testedTotal(part.phrase, dice);
  return (
    <span class={passes ? "tested passed" : "tested failed"}>
      {total === undefined ? words.dice.test.answer(passes) : outcome(total)}
      {total !== undefined && (
        <span role="img" aria-label={words.table.verdict(passes)}>
          <Icon name={passes ? "tick" : "close"} />
        </span>
      )}
    </span>
  );
}
