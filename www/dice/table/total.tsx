import type { Part } from "#page";
import { looseDice } from "../../storage/packed";
import { Verdict } from "../../totals/verdict";
import { outcome } from "../../ui/format";
import { words } from "../../words";
import type { Thrown } from "../store/rolling";

export function Total({ roll, part }: { roll: Thrown; part: Part }) {
  const { isTest, partNames } = part;
  return (
    <>
      <b data-testid="total" class={typeof roll.value === "string" ? "words" : ""}>
        {isTest ? <Verdict value={roll.value} dice={looseDice(roll.dice)} part={part} /> : outcome(roll.value)}
      </b>
      {partNames.some(Boolean) && <small>({partNames.map(words.dice.tuple.part).join(", ")})</small>}
    </>
  );
}
