import { useState } from "preact/hooks";
import { lazy } from "../../ui/parts";
import { words } from "../../words";
import { rollLine } from "../store/rolling";
import { sets, shownRolls, shownSet, showSet } from "../store/saved";
import { FormsInEditor, keepAll, type OpenForms } from "./done";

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
  const [forms] = useState<OpenForms>(new Set());
  const finish = async () => setEditing(!(await keepAll(forms)));
  if (shownRolls.value.length === 0 && !isEditing) return null;
  return (
    <section class="saved" aria-label={say.title}>
      <div class="saved-bar">
        <SetChoice />
        <button type="button" class="quiet" onClick={isEditing ? finish : () => setEditing(true)}>
          {isEditing ? say.done : say.edit}
        </button>
      </div>
      {isEditing ? (
        <FormsInEditor.Provider value={forms}>
          <SetEditor key={shownSet.value} />
        </FormsInEditor.Provider>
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
