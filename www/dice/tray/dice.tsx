// The dice of a roll: to be held, under their subtotals, or round by round.

import { useMemo } from "preact/hooks";
import { listOf } from "../../storage/packed";
import type { StoredDice, StoredDie } from "../../storage/records";
import { byRound, inRanges } from "../../ui/dice-list";
import { DieFace, FirstDice, spokenDie } from "../../ui/die";
import { Rounds } from "../../ui/rounds";
import { words } from "../../words";
import { outcome } from "../../words/format";
import { held, releaseAll, toggleHold } from "../store/holding";
import type { Thrown } from "../store/rolling";

/** The first dice of a roll, and then those of its loops. */
function DiceAndRounds({ dice, most }: { dice: StoredDice; most?: number }) {
  const { outside, rounds } = useMemo(() => byRound(dice), [dice]);
  return (
    <>
      {outside.length > 0 && <FirstDice dice={outside} most={most} />}
      <Rounds rounds={rounds} />
    </>
  );
}

/** A roll's dice, under a subtotal for each label if it has those. */
export function DiceByLabel({ roll: { record, subtotalDice }, most }: { roll: Thrown; most?: number }) {
  if (!record.subtotals) return <DiceAndRounds dice={record.dice} most={most} />;
  return (
    <ul class="subtotals">
      {record.subtotals.map(({ label, value }, place) => (
        <li key={label}>
          <span>
            <b>{outcome(value)}</b> {label}
          </span>
          <FirstDice dice={inRanges(listOf(record.dice), subtotalDice[place])} most={most} />
        </li>
      ))}
    </ul>
  );
}

/** The button goes with the hold, and would take the focus with it. */
function release({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest(".tray")?.querySelector<HTMLElement>(".die")?.focus();
  releaseAll();
}

export function DiceToHold({ dice }: { dice: StoredDie[] }) {
  const say = words.table.hold;
  const count = held.value.length;
  return (
    <>
      <div class="dice">
        {dice.map(({ isHeld, ...die }, place) => (
          <button
            key={place}
            type="button"
            class={isHeld ? "die unthrown" : "die"}
            aria-label={spokenDie(die)}
            aria-describedby="holding"
            aria-pressed={held.value.includes(place)}
            onClick={() => toggleHold(place)}
          >
            <DieFace die={die} />
          </button>
        ))}
      </div>
      <small class="hold-status muted">
        <span id="holding">{count > 0 ? say.count(count) : say.hint}</span>
        {count > 0 && (
          <button type="button" onClick={release}>
            {say.release}
          </button>
        )}
      </small>
    </>
  );
}
