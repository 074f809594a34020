// Editing, ordering and deleting the rolls of a set, and naming the set.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { firstClickOnly } from "../../ui/clicks";
import { TextField } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { words } from "../../words";
import { forgetRoll, moveRoll, renameSet, type Saved, setNamed, sets, shownRolls, shownSet } from "../store/saved";
import { useKeptByDone } from "./done";
import { RollForm } from "./form";

/** Done outlasts every control of the editor, so it takes the focus from one that goes. */
const doneButton = (inside: Element) => inside.closest(".saved")?.querySelector<HTMLElement>(".saved-bar > button");

function SetName() {
  const say = words.dice.saved;
  const set = shownSet.value;
  const [name, setName] = useState(set);
  const form = useRef<HTMLFormElement>(null);
  const meant = setNamed(name);
  const isTaken = meant !== set && sets.value.includes(meant);
  const isChanged = name.trim() !== set;
  const canRename = isChanged && !isTaken;
  const keep = () => {
    void renameSet(set, name);
    return true;
  };
  useKeptByDone({ isChanged, isSound: () => !isTaken, keep, element: form });
  const rename = (event: Event) => {
    event.preventDefault();
    if (!canRename) return;
    doneButton(event.currentTarget as Element)?.focus();
    keep();
  };
  return (
    <form ref={form} class="row bottom" onSubmit={rename}>
      <TextField label={say.setName} placeholder={say.exampleSet} value={name} onChange={setName} />
      {canRename && <button type="submit">{say.rename}</button>}
      {isTaken && (
        <span class="problem" role="alert">
          {say.setInUse}
        </span>
      )}
    </form>
  );
}

function Item({ roll }: { roll: Saved }) {
  const say = words.dice.saved;
  const [isOpen, setOpen] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  const pressed = useRef<HTMLElement>(undefined);
  // A row that is moved in the document loses the focus.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = undefined;
  });
  const move = (step: -1 | 1) => (event: MouseEvent) => {
    pressed.current = event.currentTarget as HTMLElement;
    moveRoll(roll, step);
  };
  const close = () => {
    item.current?.querySelector("button")?.focus();
    setOpen(false);
  };
  const forget = () => {
    const row = item.current as HTMLElement;
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    (neighbour?.querySelector<HTMLElement>(".saved-row > :last-child") ?? doneButton(row))?.focus();
    void forgetRoll(roll);
  };
  return (
    <li ref={item}>
      <div class="saved-row">
        <button
          type="button"
          class="quiet opener"
          title={say.edit}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span>{roll.name}</span>
          <code class="muted">{roll.text}</code>
        </button>
        <IconButton icon="arrow" label={say.moveUp(roll.name)} onClick={move(-1)} />
        <IconButton icon="arrow" label={say.moveDown(roll.name)} onClick={move(1)} />
        <IconButton icon="close" label={say.delete(roll.name)} onClick={firstClickOnly(forget)} />
      </div>
      {isOpen && <RollForm start={{ ...roll, set: roll.set ?? "" }} onClose={close} />}
    </li>
  );
}

export function SetEditor() {
  if (shownRolls.value.length === 0) return null;
  return (
    <div class="set-editor">
      <small class="muted">{words.dice.saved.editHint}</small>
      <ol>
        {shownRolls.value.map((roll) => (
          <Item key={roll.id} roll={roll} />
        ))}
      </ol>
      <SetName />
    </div>
  );
}
