import type { StoredDie } from "../../storage/records";
import { DieFace, describeDie } from "../../ui/die";
import { words } from "../../words";
import { held, releaseAll, toggleHold } from "../store/holding";

export function DiceToHold({ dice }: { dice: StoredDie[] }) {
  return (
    <div class="dice">
      {dice.map(({ isHeld, ...die }, place) => (
        <button
          key={place}
          type="button"
          class={isHeld ? "die unthrown" : "die"}
          aria-label={describeDie(die)}
          aria-describedby="holding"
          aria-pressed={held.value.includes(place)}
          onClick={() => toggleHold(place)}
        >
          <DieFace die={die} />
        </button>
      ))}
    </div>
  );
}

/** The button goes with the hold, and would take the focus with it. */
function release({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest(".tray")?.querySelector<HTMLElement>(".die")?.focus();
  releaseAll();
}

export function HoldStatus() {
  const say = words.table.hold;
  const count = held.value.length;
  return (
    <small class="hold-status muted">
      <span id="holding">{count > 0 ? say.count(count) : say.hint}</span>
      {count > 0 && (
        <button type="button" onClick={release}>
          {say.release}
        </button>
      )}
    </small>
  );
}
