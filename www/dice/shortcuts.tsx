// Ways to roll without typing an expression.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { newId, type Stored } from "../history/records";
import { shelves } from "../history/shelf";
import { change } from "../links/settings";
import { DieShape } from "../ui/die";
import { TextField, WholeField } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { notify } from "../ui/notices";
import { rollLine } from "./rolling";

const USUAL = [4, 6, 8, 10, 12, 20, 100];

const signed = (bonus: number) => (bonus === 0 ? "" : `${bonus > 0 ? "+" : ""}${bonus}`);

export function UsualDice() {
  const [dice, setDice] = useState({ count: 1, faces: 6, bonus: 0 });
  const written = (changes: Partial<typeof dice>) => {
    const { count, faces, bonus } = { ...dice, ...changes };
    return `${count === 1 ? "" : count}d${faces}${signed(bonus)}`;
  };
  const choose = (changes: Partial<typeof dice>) => {
    setDice({ ...dice, ...changes });
    change("dice", { text: written(changes) });
  };
  const roll = (faces: number) => {
    choose({ faces });
    void rollLine(written({ faces }));
  };
  return (
    <div class="usual">
      <div>
        {USUAL.map((faces) => (
          <button key={faces} type="button" class="quiet" onClick={() => roll(faces)}>
            <DieShape kind={`d${faces}`} text={String(faces)} />
            <span class="unseen">Roll {written({ faces })}</span>
          </button>
        ))}
      </div>
      <WholeField label="How many" value={dice.count} min={1} max={1_000_000} onChange={(count) => choose({ count })} />
      <WholeField label="Faces" value={dice.faces} min={2} max={1000} onChange={(faces) => choose({ faces })} />
      <WholeField label="Bonus" value={dice.bonus} min={-1000} max={1000} onChange={(bonus) => choose({ bonus })} />
    </div>
  );
}

function forget(roll: Stored<"saved">): void {
  void shelves.saved.remove([roll]);
  notify(`Deleted “${roll.name}”.`, () => shelves.saved.put([roll]));
}

/** The name being typed, while the form to save or delete is open. */
const draftName = signal<string>();
const setName = (name?: string) => {
  draftName.value = name;
};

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
            <IconButton icon="close" label={`Delete ${roll.name}`} onClick={() => forget(roll)} />
          )}
        </span>
      ))}
    </div>
  );
}

/** `text` is the line that could be saved, if it is a valid one. */
export function SaveRoll({ text }: { text?: string }) {
  const name = draftName.value;
  const save = (event: Event) => {
    event.preventDefault();
    if (text) void shelves.saved.put([{ id: newId(), name: name?.trim() || text, text }]);
    setName(undefined);
  };
  if (name === undefined) {
    return (
      <div class="row">
        <button type="button" class="quiet" onClick={() => setName("")}>
          {shelves.saved.records.value.length > 0 ? "Save this roll, or delete one…" : "Save this roll as a button…"}
        </button>
      </div>
    );
  }
  return (
    <form class="row bottom" onSubmit={save}>
      <TextField label="Name for this roll" placeholder="Longsword" value={name} onChange={setName} />
      <button type="submit" disabled={!text}>
        Save
      </button>
      <button type="button" class="quiet" onClick={() => setName(undefined)}>
        Done
      </button>
    </form>
  );
}
