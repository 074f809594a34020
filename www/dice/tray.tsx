import { useMemo } from "preact/hooks";
import type { Part, Row } from "#page";
import { listOf } from "../history/packed";
import { byRound } from "../ui/dice-list";
import { FirstDice } from "../ui/die";
import { outcome } from "../ui/format";
import { Rounds } from "../ui/rounds";
import { words } from "../words";
import { MOST_IN_TRAY, type Thrown, tray } from "./store/rolling";

const MOST_DICE_OF_SEVERAL = 12;

function luckText({ outcome, exactly, atLeast }: Row, { isTest }: Part): string {
  const say = words.dice.tray;
  return typeof outcome === "number" && !isTest ? say.orMore(outcome, atLeast) : say.chanceOfThis(exactly);
}

function Total({ roll: { value }, part: { isTest, partNames } }: { roll: Thrown; part: Part }) {
  const say = words.dice;
  return (
    <>
      <b data-testid="total" class={typeof value === "string" ? "words" : ""}>
        {isTest ? say.test.answer(value === 1) : outcome(value)}
      </b>
      {partNames.some(Boolean) && <small>({partNames.map(say.tuple.part).join(", ")})</small>}
    </>
  );
}

function Result({ roll, part, luck, isAlone }: { roll: Thrown; part: Part; luck?: Row; isAlone: boolean }) {
  const { outside, rounds } = useMemo(() => byRound(listOf(roll.dice)), [roll]);
  return (
    <div class="result">
      <div class="total">
        <Total roll={roll} part={part} />
        <small class="muted">
          <span>{roll.name && isAlone ? roll.name : <code>{roll.text}</code>}</span>
          <span>{luck ? luckText(luck, part) : <>&nbsp;</>}</span>
        </small>
      </div>
      <div class="thrown">
        {outside.length > 0 && <FirstDice dice={outside} most={isAlone ? undefined : MOST_DICE_OF_SEVERAL} />}
        <Rounds rounds={rounds} />
      </div>
    </div>
  );
}

/** The last roll: its dice, its total, and how lucky it was. */
export function Tray() {
  const { rolls, parts, luck } = tray.value;
  const say = words.dice.tray;
  return (
    <section class={`tray ${rolls.length > 1 ? "several" : ""}`} aria-label={say.label}>
      {rolls.length === 0 && <p class="muted">{say.empty}</p>}
      {rolls.slice(0, MOST_IN_TRAY).map((roll, index) => (
        <Result key={roll.id} roll={roll} part={parts[index]} luck={luck[index]} isAlone={rolls.length === 1} />
      ))}
      {rolls.length > MOST_IN_TRAY && <p class="muted">{say.more(rolls.length - MOST_IN_TRAY)}</p>}
    </section>
  );
}
