// Named rolls, and the form that saves them.

import { collections } from "../storage/collection";
import { firstClickOnly } from "../ui/clicks";
import { TextField } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { words } from "../words";
import { inspected, line } from "./store/line";
import { rollLine } from "./store/rolling";
import { draftName, forgetRoll, saveRoll, setDraftName } from "./store/saved";

/** Named rolls as buttons. They go above the result, whose height changes, so that they stay under the thumb. */
export function SavedRolls() {
  const rolls = collections.saved.records.value.toReversed();
  if (rolls.length === 0) return null;
  return (
    <div class="row saved">
      {rolls.map((roll) => (
        <span key={roll.id} class="row">
          <button type="button" title={roll.text} onClick={() => rollLine(roll.text, roll.name)}>
            {roll.name}
          </button>
          {draftName.value !== undefined && (
            <IconButton
              icon="close"
              label={words.dice.saved.delete(roll.name)}
              onClick={firstClickOnly(() => forgetRoll(roll))}
            />
          )}
        </span>
      ))}
    </div>
  );
}

export function SaveButton() {
  const say = words.dice.saved;
  if (draftName.value !== undefined) return null;
  const label = collections.saved.records.value.length > 0 ? say.saveOrDelete : say.saveFirst;
  return (
    <button type="button" class="quiet" aria-label={label} title={label} onClick={() => setDraftName("")}>
      {say.save}…
    </button>
  );
}

export function SaveForm() {
  const say = words.dice.saved;
  const name = draftName.value;
  if (name === undefined) return null;
  const save = (event: Event) => {
    event.preventDefault();
    saveRoll(line.peek());
  };
  return (
    <form class="row bottom" onSubmit={save}>
      <TextField label={say.name} placeholder={say.exampleName} value={name} onChange={setDraftName} />
      <button type="submit" disabled={!!inspected.value.failure}>
        {say.save}
      </button>
      <button type="button" class="quiet" onClick={() => setDraftName(undefined)}>
        {say.done}
      </button>
    </form>
  );
}
