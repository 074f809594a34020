import { useMemo } from "preact/hooks";
import { listOf } from "../../storage/packed";
import type { StoredDice } from "../../storage/records";
import { byRound } from "../../ui/dice-list";
import { FirstDice } from "../../ui/die";
import { Rounds } from "../../ui/rounds";

/** The first dice of a roll, and then those of its loops. */
export function DiceAndRounds({ dice, most }: { dice: StoredDice; most?: number }) {
  const { outside, rounds } = useMemo(() => byRound(listOf(dice)), [dice]);
  return (
    <>
      {outside.length > 0 && <FirstDice dice={outside} most={most} />}
      <Rounds rounds={rounds} />
    </>
  );
}
