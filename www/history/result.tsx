import type { SingleRoll } from "../storage/records";
import { Icon } from "../ui/icon";
import { words } from "../words";
import { outcome } from "../words/format";
import { totalsOf } from "./totals";

/** What a roll came to. A test gives its total and its verdict, or else Yes or No, and never a bare 1 or 0. */
export function Result({ roll }: { roll: SingleRoll }) {
  const totals = totalsOf(roll);
  if (!totals) return <>…</>;
  if (!totals.isTest) return <>{outcome(roll.value)}</>;
  const passes = roll.value === 1;
  return (
    <span class={passes ? "tested passed" : "tested failed"}>
      {totals.tested === undefined ? words.dice.test.answer(passes) : outcome(totals.tested)}
      {totals.tested !== undefined && (
        <span role="img" aria-label={words.table.verdict(passes)}>
          <Icon name={passes ? "tick" : "close"} />
        </span>
      )}
    </span>
  );
}

/** A roll's name and what armed it, such as "Longsword, with advantage". */
export function titleOf({ name, armed = [] }: Pick<SingleRoll, "name" | "armed">): string {
  return [name, ...armed.map((boost) => words.table.boosts.applied[boost])].filter(Boolean).join(", ");
}
