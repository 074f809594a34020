import type { BoardFile, Square } from "longrun";
import { firstClickOnly } from "../../ui/clicks";
import { Switch, TextField } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { edit } from "../store/actions";
import type { Manner } from "../store/changes";
import { SQUARES } from "../store/game";
import { withJail, withNewSquare, withoutSquare, withSquare } from "./edits";
import { EffectFields } from "./effect-fields";
import { editedSquare } from "./stage";

const FIRST_STRIPE = "#2a8fc0";

export function SquareEditor({ file }: { file: BoardFile }) {
  const said = words.board.editor;
  const index = editedSquare(file);
  const square = file.squares[index];
  const set = (changes: Square, manner: Manner) => edit(withSquare(file, index, changes), { ...manner, square: index });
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
  return (
    <div class="stack card">
      <h3>
        {words.board.squareNumber(index)} <small class="muted">{said.chooseAnother}</small>
      </h3>
      <div class="fields" key={index}>
        <TextField
          label={words.board.name}
          value={square.name ?? ""}
          onChange={(name) => set({ name: name || undefined, names: undefined }, { field: "square", kind: "cosmetic" })}
        />
        <TextField
          label={said.group}
          placeholder={said.noGroup}
          value={square.group ?? ""}
          onChange={(group) => set({ group: group || undefined }, { field: "group" })}
        />
        <EffectFields
          label={said.effect}
          file={file}
          effect={square}
          canDraw
          onChange={(effect, field) => set(effect, { field })}
        />
      </div>
      <div class="row">
        <Switch
          label={said.isJail}
          value={file.jailSquare === index}
          onChange={(isJail) => edit(withJail(file, isJail ? index : undefined), { square: index })}
        />
        <Switch
          label={said.stripe}
          value={!!square.color}
          onChange={(has) => set({ color: has ? FIRST_STRIPE : undefined }, { kind: "cosmetic" })}
        />
        {square.color && (
          <input
            type="color"
            aria-label={said.stripeColour}
            value={square.color}
            onChange={(event) => set({ color: event.currentTarget.value }, { field: "colour", kind: "cosmetic" })}
          />
        )}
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
