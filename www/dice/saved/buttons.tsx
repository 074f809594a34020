import { useState } from "preact/hooks";
import { lazy } from "../../ui/parts";
import { words } from "../../words";
import { rollLine } from "../store/rolling";
import { sets, shownRolls, shownSet, showSet } from "../store/saved";

const SetEditor = lazy(async () => (await import("./set-editor")).SetEditor);

function SetChoice() {
  const say = words.dice.saved;
  if (sets.value.length < 2) return <h2>{shownSet.value || say.title}</h2>;
  return (
    <select aria-label={say.set} value={shownSet.value} onChange={(event) => showSet(event.currentTarget.value)}>
      {sets.value.map((set) => (
        <option key={set} value={set}>
          {set || say.noSet}
        </option>
      ))}
    </select>
  );
}

/** The saved rolls of one set, as buttons. Past three rows they scroll, so that the result stays in sight. */
export function SavedRolls() {
  const say = words.dice.saved;
  const [isEditing, setEditing] = useState(false);
  if (shownRolls.value.length === 0 && !isEditing) return null;
  return (
    <section class="saved" aria-label={say.title}>
      <div class="saved-bar">
        <SetChoice />
        <button type="button" class="quiet" onClick={() => setEditing(!isEditing)}>
          {isEditing ? say.done : say.edit}
        </button>
      </div>
      {isEditing ? (
        <SetEditor key={shownSet.value} />
      ) : (
        <div class="saved-buttons">
          {shownRolls.value.map(({ id, name, text }) => (
            <button key={id} type="button" title={text} onClick={() => rollLine(text, name)}>
              <span>{name}</span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
