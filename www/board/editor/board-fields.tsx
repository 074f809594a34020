// What belongs to the whole board: its name and size, its shape, and how a token moves.

import type { BoardFile, Rules } from "longrun";
import { boardSettings } from "#page";
import { Select, Switch, TextField } from "../../ui/fields";
import { words } from "../../words";
import { GameNumber } from "../parts/game-number";
import { edit, setDice } from "../store/actions";
import { fileBeforeTyping } from "../store/changes";
import { SQUARES } from "../store/game";
import { model } from "../store/model";
import { titleOf } from "../store/naming";
import { movedByCards, movedByDice, withColourCards } from "./movement";
import { NumberList } from "./number-fields";
import { resized } from "./renumbering";

type Props = { file: BoardFile };

const SHAPES = ["loop", "win", "stay", "bounce"] as const;

export function NameAndSize({ file }: Props) {
  const said = words.editor;
  const resize = (squares: number, field: string) =>
    edit(resized(fileBeforeTyping(field) ?? file, squares), { field, kind: "resize" });
  return (
    <div class="fields">
      <TextField
        label={said.boardName}
        value={file.name ? words.presets.name(file.name) : ""}
        onChange={(name) => edit({ ...file, name: name || undefined }, { field: "name", kind: "cosmetic" })}
      />
      <GameNumber label={said.size} value={file.squares.length} {...SQUARES} onChange={resize} />
    </div>
  );
}

function MovedBy({ file }: Props) {
  const said = words.editor;
  const decks = Object.keys(file.decks ?? {});
  const ways: [name: string, change: () => BoardFile][] = [
    [said.byDice, () => movedByDice(file)],
    ...decks.map((deck): (typeof ways)[number] => [said.byDeck(titleOf(deck)), () => movedByCards(file, deck)]),
  ];
  if (decks.length === 0) ways.push([said.byColours, () => withColourCards(file)]);
  return (
    <Select
      label={said.movedBy}
      value={file.moveBy === undefined ? 0 : 1 + decks.indexOf(file.moveBy)}
      choices={ways.map(([name], way) => [way, name])}
      onChange={(way) => edit(ways[way][1]())}
    />
  );
}

function DiceRules({ file }: Props) {
  const said = words.editor;
  const { dice, doublesRollAgain } = boardSettings(file);
  const setRules = (rules: Rules, field?: string) => edit({ ...file, rules: { ...file.rules, ...rules } }, { field });
  return (
    <>
      <TextField label={said.dice} code value={dice} onChange={(dice) => setDice(dice, "dice")} />
      <NumberList
        label={said.againOn}
        kind="wholes"
        value={file.rules?.againOn}
        onChange={(againOn, field) => setRules({ againOn }, field)}
      />
      {model.value?.hasDoubles && (
        <Switch
          label={said.doublesRollAgain}
          value={doublesRollAgain}
          onChange={(rolls) => setRules({ doublesRollAgain: rolls ? undefined : false })}
        />
      )}
    </>
  );
}

export function BoardRules({ file }: Props) {
  const said = words.editor;
  const setCurrency = (currency: string) =>
    edit({ ...file, currency: currency || undefined }, { field: "currency", kind: "cosmetic" });
  return (
    <div class="fields wide">
      <Select
        label={said.shape}
        value={file.race?.overshoot ?? "loop"}
        choices={SHAPES.map((shape) => [shape, said.shapes[shape]] as const)}
        onChange={(shape) => edit({ ...file, race: shape === "loop" ? undefined : { overshoot: shape } })}
      />
      <MovedBy file={file} />
      {file.moveBy === undefined && <DiceRules file={file} />}
      {!file.race && <TextField label={said.currency} value={file.currency ?? ""} onChange={setCurrency} />}
    </div>
  );
}
