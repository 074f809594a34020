// Ways to roll without typing an expression.

import { shelves } from "../history/shelf";
import { firstClickOnly } from "../ui/clicks";
import { DieShape } from "../ui/die";
import { NumberField, TextField } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { words } from "../words";
import { type Fields, fields, inspected, line, setFields, written } from "./store/line";
import { rollLine } from "./store/rolling";
import { draftName, forgetRoll, saveRoll, setDraftName } from "./store/saved";

const USUAL_FACES = [4, 6, 8, 10, 12, 20, 100];
const RANGES = {
  count: { min: 1, max: 1_000_000 },
  faces: { min: 2, max: 1000 },
  bonus: { min: -1000, max: 1000 },
};

function UsualDie({ faces }: { faces: number }) {
  const text = written({ ...fields.value, faces });
  const roll = () => {
    setFields({ faces });
    void rollLine(line.peek());
  };
  return (
    <button type="button" class="quiet" disabled={!text} onClick={roll}>
      <DieShape kind={`d${faces}`} text={String(faces)} />
      <span class="unseen">{words.dice.rollThese(text ?? `d${faces}`)}</span>
    </button>
  );
}

export function UsualDice() {
  return (
    <div class="usual">
      <div>
        {USUAL_FACES.map((faces) => (
          <UsualDie key={faces} faces={faces} />
        ))}
      </div>
      {(Object.keys(RANGES) as (keyof Fields)[]).map((name) => (
        <NumberField
          key={name}
          label={words.dice.fields[name]}
          value={fields.value[name]}
          {...RANGES[name]}
          onChange={(value) => setFields({ [name]: value })}
        />
      ))}
    </div>
  );
}

/** Named rolls as buttons. They go above the result, whose height changes, so that they stay under the thumb. */
export function SavedRolls() {
  const rolls = shelves.saved.records.value.toReversed();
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

export function SaveRoll() {
  const say = words.dice.saved;
  const name = draftName.value;
  if (name === undefined) {
    return (
      <div class="row">
        <button type="button" class="quiet" onClick={() => setDraftName("")}>
          {shelves.saved.records.value.length > 0 ? say.saveOrDelete : say.saveFirst}
        </button>
      </div>
    );
  }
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
