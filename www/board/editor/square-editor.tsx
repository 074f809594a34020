import type { BoardFile, Square } from "longrun";
import { firstClickOnly } from "../../ui/clicks";
import { Select, Switch, TextField } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { money } from "../parts/money";
import { chooseSquare, edit } from "../store/actions";
import type { Manner } from "../store/changes";
import { playedFile, SQUARES } from "../store/game";
import { isProperty } from "../store/model";
import { edition, isFinish, squareChoices } from "../store/naming";
import { withJail, withSquare } from "./edits";
import { EffectFields } from "./effect-fields";
import { Leaving } from "./leaving";
import { startPlacing, stopPlacing } from "./placing";
import { withNewSquare, withoutSquare } from "./renumbering";
import { Colour, Group, Looks, Money } from "./square-details";
import { editedSquare } from "./stage";

type Props = { file: BoardFile; index: number };

function AddAndRemove({ file, index }: Props) {
  const said = words.editor;
  // The finish stays last.
  const place = isFinish(file, index) ? index : index + 1;
  const add = () =>
    edit(withNewSquare(file, place), { square: place, realign: (odds) => odds.toSpliced(place, 0, undefined) });
  const remove = () => {
    edit(withoutSquare(file, index), {
      square: Math.min(index, file.squares.length - 2),
      realign: (odds) => odds.toSpliced(index, 1),
    });
    if (index === file.jailSquare) notify(said.jailRemoved, { about: () => playedFile.value?.jailSquare });
  };
  return (
    <div class="row">
      {file.squares.length < SQUARES.max && (
        <button type="button" onClick={add}>
          {place === index ? said.addSquareBefore : said.addSquare}
        </button>
      )}
      {file.squares.length > SQUARES.min && (
        <button type="button" onClick={firstClickOnly(remove)}>
          {said.removeSquare}
        </button>
      )}
    </div>
  );
}

/** What means nothing in a race is left out, unless the square has it already. */
function partsFor(file: BoardFile, index: number) {
  const square = file.squares[index];
  const { move, draw, miss, again, stop, leaveOn, throws, price, houseCost } = square;
  const hasRules = [move, draw, miss, again, stop, leaveOn, throws].some(Boolean);
  return {
    rules: !isFinish(file, index) || hasRules,
    group: !file.race && file.moveBy === undefined,
    jail: !file.race || file.jailSquare !== undefined,
    money: !file.race || isProperty(square) || price !== undefined || houseCost !== undefined,
  };
}

function SquareForm({ file, index }: Props) {
  const said = words.editor;
  const square = file.squares[index];
  const has = partsFor(file, index);
  const set = (changes: Square, manner?: Manner) =>
    edit(withSquare(file, index, changes), { ...manner, square: index });
  // The name that is typed is the one on show.
  const nameInEdition = square.names?.[edition.value];
  const rename = (name: string) =>
    nameInEdition === undefined ? { name: name || undefined } : { names: { ...square.names, [edition.value]: name } };
  const details = { file, index, square, set };
  return (
    <>
      {isFinish(file, index) && <p class="muted">{said.isFinish}</p>}
      <div class="fields">
        {has.rules && (
          <>
            <EffectFields
              file={file}
              effect={square}
              canDraw
              onKind={(kind) => (kind === "to" ? startPlacing(index) : stopPlacing())}
              onChange={(effect, field) => set(effect, { field })}
            />
            <Switch label={said.stop} value={!!square.stop} onChange={(stop) => set({ stop: stop || undefined })} />
          </>
        )}
        <TextField
          label={words.board.name}
          value={nameInEdition ?? square.name ?? ""}
          onChange={(name) => set(rename(name), { field: "square", kind: "cosmetic" })}
        />
        {has.group && <Group {...details} />}
        {file.moveBy !== undefined && <Colour {...details} />}
        {has.jail && (
          <Switch
            label={said.isJail}
            value={file.jailSquare === index}
            onChange={(isJail) => edit(withJail(file, isJail ? index : undefined), { square: index })}
          />
        )}
      </div>
      <div>
        {has.money && (
          <Disclosure title={said.money} hint={square.price === undefined ? undefined : money(square.price, file)}>
            <Money {...details} />
          </Disclosure>
        )}
        {has.rules && (
          <Disclosure title={said.leaving} hint={square.leaveOn || square.throws ? said.hasOwnRules : undefined}>
            <Leaving {...details} />
          </Disclosure>
        )}
        <Disclosure title={said.looks}>
          <Looks {...details} />
          {!has.group && <Group {...details} />}
        </Disclosure>
      </div>
    </>
  );
}

export function SquareEditor({ file }: { file: BoardFile }) {
  const index = editedSquare(file);
  return (
    <div class="stack card">
      <Select label={words.editor.square} value={index} choices={squareChoices(file)} onChange={chooseSquare} />
      <SquareForm key={index} file={file} index={index} />
      <AddAndRemove file={file} index={index} />
    </div>
  );
}
