import type { Part, Row } from "#page";
import { listOf } from "../storage/packed";
import { words } from "../words";
import { holdable } from "./store/holding";
import { type Thrown, tray } from "./store/rolling";
import { DiceByLabel } from "./table/dice-by-label";
import { DiceToHold, HoldStatus } from "./table/holding";
import { SeveralResults } from "./table/several";
import { Total } from "./table/total";

/** More dice than this are drawn small, beneath the total. */
const MOST_LARGE_DICE = 10;
/** A chance that rounds to 100% says nothing. */
const NEARLY_CERTAIN = 0.9995;

function luckText({ outcome, exactly, atLeast }: Row, { isTest }: Part): string | undefined {
  const say = words.dice.tray;
  if (typeof outcome === "number" && !isTest)
    return atLeast < NEARLY_CERTAIN ? say.orMore(outcome, atLeast) : undefined;
  return exactly < NEARLY_CERTAIN ? say.chanceOfThis(exactly) : undefined;
}

function ThrownDice({ roll, part }: { roll: Thrown; part: Part }) {
  if (holdable.value) {
    return (
      <>
        <DiceToHold dice={holdable.value.dice} />
        <HoldStatus />
      </>
    );
  }
  return <DiceByLabel roll={roll} part={part} />;
}

function Result({ roll, part, luck }: { roll: Thrown; part: Part; luck?: Row }) {
  return (
    <div class={listOf(roll.dice).length > MOST_LARGE_DICE ? "result crowded" : "result"}>
      <div class="total">
        <Total roll={roll} part={part} />
        <small class="caption muted">
          <span>{roll.name ?? <code>{roll.text}</code>}</span>
          <span>{(luck && luckText(luck, part)) ?? <>&nbsp;</>}</span>
        </small>
      </div>
      <div class="thrown">
        <ThrownDice roll={roll} part={part} />
      </div>
    </div>
  );
}

/** The last roll: its dice, its total, and how lucky it was. Each roll has a new key, so that its dice tumble. */
export function Tray() {
  const { rolls, parts, luck } = tray.value;
  return (
    <section class="tray" aria-label={words.dice.tray.label}>
      {rolls.length === 0 && <p class="not-rolled muted">{words.table.notRolled}</p>}
      {rolls.length === 1 && <Result key={rolls[0].id} roll={rolls[0]} part={parts[0]} luck={luck} />}
      {rolls.length > 1 && <SeveralResults rolls={rolls} parts={parts} />}
    </section>
  );
}
