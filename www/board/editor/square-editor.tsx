import type { BoardFile, Square } from "longrun";
import { firstClickOnly } from "../../ui/clicks";
import { Select, Switch, TextField } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { edition, squareChoices } from "../naming";
import { chooseSquare, edit } from "../store/actions";
import type { Manner } from "../store/changes";
import { SQUARES } from "../store/game";
import { withJail, withNewSquare, withoutSquare, withSquare } from "./edits";
import { EffectFields } from "./effect-fields";
import { Leaving, Looks, Money } from "./square-details";
import { editedSquare } from "./stage";

export function SquareEditor({ file }: { file: BoardFile }) {
  const said = words.board.editor;
  const index = editedSquare(file);
  const square = file.squares[index];
  const set = (changes: Square, manner?: Manner) =>
    edit(withSquare(file, index, changes), { ...manner, square: index });
  const add = () =>
    edit(withNewSquare(file, index + 1), {
      square: index + 1,
      realign: (odds) => odds.toSpliced(index + 1, 0, undefined),
    });
  const remove = () => {
    if (index === file.jailSquare) notify(said.jailRemoved);
    edit(withoutSquare(file, index), {
      square: Math.min(index, file.squares.length - 2),
      realign: (odds) => odds.toSpliced(index, 1),
    });
  };
  // The name that is typed is the one on show.
  const nameInEdition = square.names?.[edition.value];
  const rename = (name: string) =>
    nameInEdition === undefined ? { name: name || undefined } : { names: { ...square.names, [edition.value]: name } };
  const details = { file, square, set };
  return (
    <div class="stack card">
      <Select label={said.square} value={index} choices={squareChoices(file)} onChange={chooseSquare} />
      <div class="fields" key={index}>
        <TextField
          label={words.board.name}
          value={nameInEdition ?? square.name ?? ""}
          onChange={(name) => set(rename(name), { field: "square", kind: "cosmetic" })}
        />
        <TextField
          label={said.group}
          placeholder={said.noGroup}
          value={square.group ?? ""}
          onChange={(group) => set({ group: group || undefined }, { field: "group" })}
        />
        <EffectFields file={file} effect={square} canDraw onChange={(effect, field) => set(effect, { field })} />
        <Switch
          label={said.isJail}
          value={file.jailSquare === index}
          onChange={(isJail) => edit(withJail(file, isJail ? index : undefined), { square: index })}
        />
      </div>
      <div>
        <Disclosure title={said.money} hint={square.price?.toString()}>
          <Money key={index} {...details} />
        </Disclosure>
        <Disclosure title={said.leaving} hint={square.leaveOn || square.throws ? said.hasOwnRules : undefined}>
          <Leaving key={index} {...details} />
        </Disclosure>
        <Disclosure title={said.looks}>
          <Looks key={index} {...details} />
        </Disclosure>
      </div>
      <div class="row">
        <button type="button" disabled={file.squares.length === SQUARES.max} onClick={add}>
          {said.addSquare}
        </button>
        <button type="button" disabled={file.squares.length === SQUARES.min} onClick={firstClickOnly(remove)}>
          {said.removeSquare}
        </button>
      </div>
    </div>
  );
}
