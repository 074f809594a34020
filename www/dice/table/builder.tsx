import { useRef } from "preact/hooks";
import { DieShape } from "../../ui/die";
import { outcome, whole } from "../../ui/format";
import { words } from "../../words";
import { setLine } from "../store/line";
import { changePool, pool } from "../store/pool";
import { canTakeEdge, countOf, type Edge, EMPTY_POOL, withDice, withEdge } from "./pool";

const USUAL_FACES = [4, 6, 8, 10, 12, 20, 100];
const LEAST_BONUS = -10;
const MOST_BONUS = 30;
const USUAL_BONUSES = Array.from({ length: MOST_BONUS - LEAST_BONUS + 1 }, (_, index) => LEAST_BONUS + index);

function PoolDie({ faces }: { faces: number }) {
  const say = words.table.pool;
  const die = `d${faces}`;
  const count = countOf(pool.value ?? EMPTY_POOL, faces);
  const adder = useRef<HTMLButtonElement>(null);
  const takeOff = () => {
    // The button goes with the last die, and would take the focus with it.
    if (count === 1) adder.current?.focus();
    changePool((current) => withDice(current, faces, -1));
  };
  return (
    <div class={count > 0 ? "pool-die chosen" : "pool-die"}>
      <button
        ref={adder}
        type="button"
        class="quiet"
        onClick={() => changePool((current) => withDice(current, faces, 1))}
      >
        <DieShape kind={die} text={String(faces)} />
        {count > 0 && <b aria-hidden="true">{whole(count)}</b>}
        <span class="unseen">{say.add(die, count)}</span>
      </button>
      {count > 0 && (
        <button type="button" class="take-off" aria-label={say.takeOff(die)} onClick={takeOff}>
          −
        </button>
      )}
    </div>
  );
}

function Bonus({ onRoll }: { onRoll(): void }) {
  const bonus = pool.value?.bonus ?? 0;
  const choices = [...new Set([...USUAL_BONUSES, bonus])].sort((a, b) => a - b);
  const choose = (place: number) => changePool((current) => ({ ...current, bonus: choices[place] }));
  const rollOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onRoll();
  };
  return (
    <select
      aria-label={words.table.pool.bonus}
      title={words.table.pool.bonus}
      value={bonus}
      disabled={!pool.value}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
      onKeyDown={rollOnEnter}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice < 0 ? outcome(choice) : `+${outcome(choice)}`}
        </option>
      ))}
    </select>
  );
}

function EdgeButton({ edge }: { edge: Edge }) {
  const isTaken = pool.value?.edge === edge;
  return (
    <button
      type="button"
      aria-pressed={isTaken}
      disabled={!pool.value || !canTakeEdge(pool.value)}
      onClick={() => changePool((current) => withEdge(current, isTaken ? undefined : edge))}
    >
      {words.table.pool[edge]}
    </button>
  );
}

/** Writes the line by taps. It stands above all that changes height, so that it stays under the thumb. */
export function PoolBuilder({ onRoll }: { onRoll(): void }) {
  const say = words.table.pool;
  return (
    <fieldset class="builder" aria-label={say.label}>
      <div class="pool-dice">
        {USUAL_FACES.map((faces) => (
          <PoolDie key={faces} faces={faces} />
        ))}
      </div>
      <div class="pool-options">
        <Bonus onRoll={onRoll} />
        <EdgeButton edge="advantage" />
        <EdgeButton edge="disadvantage" />
        <button type="button" aria-label={say.clear} onClick={() => setLine("")}>
          {say.clearBriefly}
        </button>
      </div>
    </fieldset>
  );
}
