// Ways to roll without typing an expression.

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

export function UsualDice() {
  const [[count, faces], setDice] = useState([1, 6]);
  const written = (count: number, faces: number) => `${count === 1 ? "" : count}d${faces}`;
  const choose = (count: number, faces: number) => {
    setDice([count, faces]);
    change("dice", { text: written(count, faces) });
  };
  const roll = (faces: number) => {
    setDice([count, faces]);
    void rollLine(written(count, faces));
  };
  return (
    <div class="usual">
      <div>
        {USUAL.map((faces) => (
          <button key={faces} type="button" class="quiet" onClick={() => roll(faces)}>
            <DieShape kind={`d${faces}`} text={String(faces)} />
            <span class="unseen">Roll {written(count, faces)}</span>
          </button>
        ))}
      </div>
      <WholeField label="How many" value={count} min={1} max={1_000_000} onChange={(count) => choose(count, faces)} />
      <WholeField label="Faces" value={faces} min={2} max={1000} onChange={(faces) => choose(count, faces)} />
    </div>
  );
}

function forget(roll: Stored<"saved">): void {
  void shelves.saved.remove([roll]);
  notify(`Deleted “${roll.name}”.`, () => shelves.saved.put([roll]));
}

/** Named rolls as buttons. `text` is the line that could be saved, if it is a valid one. */
export function SavedRolls({ text }: { text?: string }) {
  const [name, setName] = useState<string>();
  const rolls = shelves.saved.records.value.toReversed();
  const save = (event: Event) => {
    event.preventDefault();
    if (text) void shelves.saved.put([{ id: newId(), name: name?.trim() || text, text }]);
    setName(undefined);
  };
  return (
    <div class="row saved">
      {rolls.map((roll) => (
        <span key={roll.id} class="row">
          <button type="button" title={roll.text} onClick={() => rollLine(roll.text, roll.name)}>
            {roll.name}
          </button>
          {name !== undefined && <IconButton icon="close" label={`Delete ${roll.name}`} onClick={() => forget(roll)} />}
        </span>
      ))}
      {name === undefined ? (
        <button type="button" class="quiet" onClick={() => setName("")}>
          {rolls.length > 0 ? "Save or delete…" : "Save this roll as a button…"}
        </button>
      ) : (
        <form class="row" onSubmit={save}>
          <TextField label="Name for this roll" placeholder="Longsword" value={name} onChange={setName} />
          <button type="submit" disabled={!text}>
            Save
          </button>
          <button type="button" class="quiet" onClick={() => setName(undefined)}>
            Done
          </button>
        </form>
      )}
    </div>
  );
}
