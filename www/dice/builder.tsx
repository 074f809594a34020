// Writes the line by taps and number fields. It stands above all that changes height, so that it stays under the thumb.

import type { ComponentChildren } from "preact";
import { DieShape } from "../ui/die";
import { NumberField } from "../ui/fields";
import { words } from "../words";
import { compact, outcome } from "../words/format";
import { isExample } from "./store/line";
import {
  addCoin,
  addDie,
  editGroup,
  emptyPool,
  isPoolKnown,
  pool,
  setBonus,
  setCoins,
  shownGroup,
  takeOff,
} from "./store/pool";
import { countOf, dicePoolOf } from "./store/pool-text";

const USUAL_FACES = [4, 6, 8, 10, 12, 20, 100];
const COUNTS = { min: 0, max: 1_000_000 };
const FACES = { min: 2, max: 1_000_000 };
const LEAST_BONUS = -10;
const MOST_BONUS = 30;
const USUAL_BONUSES = Array.from({ length: MOST_BONUS - LEAST_BONUS + 1 }, (_, index) => LEAST_BONUS + index);

interface AdderProps {
  label: string;
  count: number;
  onClick(): void;
  children: ComponentChildren;
}

function Adder({ label, count, onClick, children }: AdderProps) {
  return (
    <button
      type="button"
      class={count > 0 ? "quiet pool-die chosen" : "quiet pool-die"}
      title={label}
      onClick={onClick}
    >
      {children}
      {count > 0 && <b aria-hidden="true">{compact(count)}</b>}
      <span class="unseen">{count > 0 ? words.table.pool.withCount(label, count) : label}</span>
    </button>
  );
}

function Adders() {
  const say = words.table.pool;
  return (
    <div class="pool-dice">
      <Adder label={say.addCoin} count={Number(pool.value?.coins) || 0} onClick={addCoin}>
        <DieShape kind="coin" text={say.coin} />
      </Adder>
      {USUAL_FACES.map((faces) => (
        <Adder
          key={faces}
          label={say.add(`d${faces}`)}
          count={countOf(pool.value, faces)}
          onClick={() => addDie(faces)}
        >
          <DieShape kind={`d${faces}`} text={String(faces)} />
        </Adder>
      ))}
    </div>
  );
}

function Bonus() {
  const { bonus } = dicePoolOf(pool.value);
  const choices = [...new Set([...USUAL_BONUSES, bonus])].sort((a, b) => a - b);
  return (
    <div class="field">
      <label for="bonus">{words.table.pool.bonus}</label>
      <select id="bonus" value={bonus} onChange={(event) => setBonus(choices[event.currentTarget.selectedIndex])}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice < 0 ? outcome(choice) : `+${outcome(choice)}`}
          </option>
        ))}
      </select>
    </div>
  );
}

function Fields() {
  const say = words.table.pool;
  const coins = pool.value?.coins;
  if (coins !== undefined) return <NumberField label={say.coins} value={coins} {...COUNTS} onChange={setCoins} />;
  const group = shownGroup.value;
  return (
    <>
      <NumberField label={say.count} value={group?.count} {...COUNTS} onChange={(count) => editGroup({ count })} />
      <NumberField label={say.faces} value={group?.faces} {...FACES} onChange={(faces) => editGroup({ faces })} />
      <Bonus />
    </>
  );
}

/** The opening example gives way to a tap, so nothing need be taken off it. */
function Removers() {
  const say = words.table.pool;
  const hasDice = shownGroup.value !== undefined || pool.value?.coins !== undefined;
  return (
    <div class="pool-removers">
      {!isExample.value && (
        <button
          type="button"
          class="square"
          aria-label={say.takeOff}
          title={say.takeOff}
          onClick={() => hasDice && takeOff()}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6" />
          </svg>
        </button>
      )}
      <button type="button" aria-label={say.clear} onClick={emptyPool}>
        {say.clearBriefly}
      </button>
    </div>
  );
}

/** What is wrong in a field, for the room under the line. Beside the field it would move the buttons. */
export function builderMistake(): string | undefined {
  const { count, faces } = shownGroup.value ?? { count: pool.value?.coins, faces: undefined };
  const say = words.table.pool;
  if (typeof count === "string") return say.countWanted(COUNTS.max);
  return typeof faces === "string" ? say.facesWanted(FACES.min, FACES.max) : undefined;
}

export function PoolBuilder({ onRoll }: { onRoll(): void }) {
  const rollOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    onRoll();
  };
  // A tap selects the whole number, so that typing replaces it.
  const selectAll = ({ target }: FocusEvent) => target instanceof HTMLInputElement && target.select();
  return (
    <fieldset
      class="builder"
      aria-label={words.table.pool.label}
      disabled={!isPoolKnown.value}
      onKeyDown={rollOnEnter}
      onFocusIn={selectAll}
    >
      <Adders />
      <div class="pool-fields">
        <Fields />
        <Removers />
      </div>
    </fieldset>
  );
}
