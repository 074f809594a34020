import type { Part } from "#page";
import { looseDice } from "../../storage/packed";
import { subtotalsOf } from "../../totals/totals";
import { Dice } from "../../ui/die";
import { outcome } from "../../ui/format";
import type { Thrown } from "../store/rolling";
import { DiceAndRounds } from "./dice-and-rounds";

/** A roll's dice, under a subtotal for each label if it has those. */
export function DiceByLabel({ roll, part, most }: { roll: Thrown; part: Part; most?: number }) {
  const subtotals = subtotalsOf(part.phrase, looseDice(roll.dice));
  if (!subtotals) return <DiceAndRounds dice={roll.dice} most={most} />;
  return (
    <ul class="subtotals">
      {subtotals.map(({ label, value, dice }) => (
        <li key={label}>
          <span>
            <b>{outcome(value)}</b> {label}
          </span>
          <Dice dice={dice.map((die) => ({ ...die, label: undefined }))} most={most} />
        </li>
      ))}
    </ul>
  );
}
