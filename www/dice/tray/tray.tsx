import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Row } from "#page";
import { Result, titleOf } from "../../history/result";
import { listOf } from "../../storage/packed";
import type { SingleRoll } from "../../storage/records";
import { firstClickOnly } from "../../ui/clicks";
import { words } from "../../words";
import { criticalDamage, natural, rollCriticalDamage } from "../store/critical";
import { holdable } from "../store/holding";
import { boostsOf, MOST_IN_TRAY, passedText, type Thrown, tray } from "../store/rolling";
import { DiceByLabel, DiceToHold } from "./dice";

/** More dice than this are drawn small, beneath the total. */
const MOST_LARGE_DICE = 10;
const MOST_DICE_EACH = 12;
/** A chance that is all but certain says nothing. */
const NEARLY_CERTAIN = 0.9995;

function luckText({ outcome, exactly, atLeast }: Row, { isTest }: SingleRoll): string | undefined {
  const say = words.dice.tray;
  if (typeof outcome === "number" && !isTest)
    return atLeast < NEARLY_CERTAIN ? say.orMore(outcome, atLeast) : undefined;
  return exactly < NEARLY_CERTAIN ? say.chanceOfThis(exactly) : undefined;
}

/** The button goes with its roll, and would take the focus with it. */
function rollDamage(): void {
  document.querySelector<HTMLElement>(".roller .line > .primary")?.focus();
  void rollCriticalDamage();
}

function Natural() {
  useEffect(criticalDamage.follow, []);
  const [face, damage] = [natural.value, criticalDamage.current.value];
  if (!face) return null;
  return (
    <>
      <strong class={`natural-${face}`}>{words.table.natural(face)}</strong>
      {damage && (
        <button type="button" title={damage} onClick={firstClickOnly(rollDamage)}>
          {words.table.criticalDamage}
        </button>
      )}
    </>
  );
}

function Total({ roll: { record, partNames } }: { roll: Thrown }) {
  return (
    <>
      <b data-testid="total" class={typeof record.value === "string" ? "words" : ""}>
        <Result roll={record} />
      </b>
      {partNames.some(Boolean) && <small>({partNames.map(words.dice.tuple.part).join(", ")})</small>}
    </>
  );
}

/** What was really rolled, and under what name. A text that several rolls share is given once. */
function Heading({ rolls }: { rolls: SingleRoll[] }) {
  const [{ name, text }] = rolls;
  const passed = passedText(rolls);
  const isShared = rolls.every((roll) => roll.text === text);
  return (
    <p class="tray-heading">
      {passed && <b class="passes">{passed}</b>}
      <span class="one-line">
        {titleOf({ name, armed: boostsOf(rolls) })} {isShared && <code class="muted">{text}</code>}
      </span>
      <Natural />
    </p>
  );
}

function OneResult({ roll, luck }: { roll: Thrown; luck?: Row }) {
  return (
    <div class={listOf(roll.record.dice).length > MOST_LARGE_DICE ? "result crowded" : "result"}>
      <div class="total">
        <Total roll={roll} />
        <small class="muted one-line">{(luck && luckText(luck, roll.record)) ?? <>&nbsp;</>}</small>
      </div>
      <div class="thrown">
        {holdable.value ? <DiceToHold dice={holdable.value.dice} /> : <DiceByLabel roll={roll} />}
      </div>
    </div>
  );
}

function SeveralResults({ rolls }: { rolls: Thrown[] }) {
  const isRepeat = rolls.every(({ record }) => record.text === rolls[0].record.text);
  return (
    <>
      <ol class="several">
        {rolls.slice(0, MOST_IN_TRAY).map((roll) => (
          <li key={roll.record.id}>
            <div class="total">
              <Total roll={roll} />
              {!isRepeat && <code class="muted">{roll.record.text}</code>}
            </div>
            <DiceByLabel roll={roll} most={MOST_DICE_EACH} />
          </li>
        ))}
      </ol>
      {rolls.length > MOST_IN_TRAY && <p class="muted">{words.dice.tray.more(rolls.length - MOST_IN_TRAY)}</p>}
    </>
  );
}

/** The last roll: its dice, its total, and how lucky it was. Each roll has a new key, so that its dice tumble. */
export function Tray() {
  const { rolls, luck } = tray.value;
  const section = useRef<HTMLElement>(null);
  const seen = useRef(rolls);
  useLayoutEffect(() => {
    if (rolls !== seen.current) section.current?.querySelector(".total")?.scrollIntoView({ block: "nearest" });
  }, [rolls]);
  return (
    <section ref={section} class="tray" aria-label={words.dice.tray.label}>
      {rolls.length === 0 && <p class="not-rolled muted">{words.table.notRolled}</p>}
      {rolls.length > 0 && <Heading rolls={rolls.map(({ record }) => record)} />}
      {rolls.length === 1 && <OneResult key={rolls[0].record.id} roll={rolls[0]} luck={luck} />}
      {rolls.length > 1 && <SeveralResults rolls={rolls} />}
    </section>
  );
}
