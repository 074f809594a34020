import type { BoardFile, Square } from "longrun";
import { Switch, TextField } from "../../ui/fields";
import { chosenSquare } from "../state";
import { withJail, withNewSquare, withoutSquare, withSquare } from "./edits";
import { EffectFields } from "./effect-fields";
import { edit } from "./session";

const MOST_SQUARES = 1000;

export function SquareEditor({ file }: { file: BoardFile }) {
  const index = Math.min(chosenSquare.value, file.squares.length - 1);
  const square = file.squares[index];
  const set = (field: string, changes: Square, isCosmetic = false) =>
    edit(withSquare(file, index, changes), { field: `square ${index} ${field}`, square: index, isCosmetic });
  const add = () =>
    edit(withNewSquare(file, index + 1), {
      square: index + 1,
      realign: (values) => values.toSpliced(index + 1, 0, undefined),
    });
  const remove = () =>
    edit(withoutSquare(file, index), {
      square: Math.min(index, file.squares.length - 2),
      realign: (values) => values.toSpliced(index, 1),
    });
  return (
    <div class="stack card" key={index}>
      <h3>
        Square {index} <small class="muted">Choose another on the board.</small>
      </h3>
      <div class="fields">
        <TextField
          label="Name"
          value={square.name ?? ""}
          onChange={(name) => set("name", { name: name || undefined, names: undefined }, true)}
        />
        <TextField
          label="Group"
          placeholder="None"
          value={square.group ?? ""}
          onChange={(group) => set("group", { group: group || undefined }, true)}
        />
        <EffectFields
          label="What it does"
          file={file}
          effect={square}
          canDraw
          onChange={(effect) => set("effect", effect)}
        />
      </div>
      <div class="row">
        <Switch
          label="This is the jail"
          value={file.jailSquare === index}
          onChange={(isJail) => edit(withJail(file, isJail ? index : undefined), { square: index })}
        />
        <Switch
          label="Stripe"
          value={!!square.color}
          onChange={(has) => set("stripe", { color: has ? "#2a8fc0" : undefined }, true)}
        />
        {square.color && (
          <input
            type="color"
            aria-label="Colour of the stripe"
            value={square.color}
            onChange={(event) => set("color", { color: event.currentTarget.value }, true)}
          />
        )}
      </div>
      <div class="row">
        <button type="button" disabled={file.squares.length === MOST_SQUARES} onClick={add}>
          Add a square after
        </button>
        <button type="button" disabled={file.squares.length === 2} onClick={remove}>
          Remove this square
        </button>
      </div>
    </div>
  );
}
