import type { Row } from "#page";
import { Dice } from "../ui/die";
import { outcome } from "../ui/format";
import { words } from "../words";
import { MOST_IN_TRAY, type Thrown, tray } from "./store/rolling";

const MOST_DICE_OF_SEVERAL = 12;

function luckText({ outcome, exactly, atLeast }: Row): string {
  return typeof outcome === "number" ? words.dice.tray.orMore(outcome, atLeast) : words.dice.tray.chanceOfThis(exactly);
}

function Result({ roll, luck, isAlone }: { roll: Thrown; luck?: Row; isAlone: boolean }) {
  return (
    <div class="result">
      <div class="total">
        <b data-testid="total" class={typeof roll.value === "string" ? "words" : ""}>
          {outcome(roll.value)}
        </b>
        <small class="muted">
          <span>{roll.name && isAlone ? roll.name : <code>{roll.text}</code>}</span>
          <span>{luck ? luckText(luck) : <>&nbsp;</>}</span>
        </small>
      </div>
      <Dice dice={roll.dice} most={isAlone ? undefined : MOST_DICE_OF_SEVERAL} />
    </div>
  );
}

/** The last roll: its dice, its total, and how lucky it was. */
export function Tray() {
  const { rolls, luck } = tray.value;
  const say = words.dice.tray;
  return (
    <section class={`tray ${rolls.length > 1 ? "several" : ""}`} aria-label={say.label}>
      {rolls.length === 0 && <p class="muted">{say.empty}</p>}
      {rolls.slice(0, MOST_IN_TRAY).map((roll, index) => (
        <Result key={roll.id} roll={roll} luck={luck[index]} isAlone={rolls.length === 1} />
      ))}
      {rolls.length > MOST_IN_TRAY && <p class="muted">{say.more(rolls.length - MOST_IN_TRAY)}</p>}
    </section>
  );
}
