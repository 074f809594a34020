// Everything that sets up the game, in one place.

import type { BoardFile } from "longrun";
import { useEffect } from "preact/hooks";
import { boardSettings, type Preset } from "#page";
import { Select, Switch, TextField } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { GameNumber } from "../game-number";
import { boardName, edition, gameWords } from "../naming";
import * as actions from "../store/actions";
import { pin, unpin } from "../store/changes";
import { board } from "../store/game";
import { loadSavedBoards, openSaved, savedBoards, savedTwin } from "../store/library";
import { chosenSquare, isHidden, model } from "../store/model";
import { Piles } from "./piles";
import { Rules } from "./rules";

type Props = { file: BoardFile };

const FACES = { min: 2, max: 1000 };
const UNSAVED = "unsaved";

const savedChoice = (id: string) => `saved ${id}`;

function BoardList({ file }: Props) {
  useEffect(loadSavedBoards, []);
  const presets = Object.entries(words.board.presets);
  const saved = savedBoards.value.map(({ id, board }) => [savedChoice(id), boardName(board)] as const);
  const ownChoice = savedTwin.value ? savedChoice(savedTwin.value.id) : UNSAVED;
  const chosen = board.value.file ? ownChoice : board.value.preset;
  const unsaved = chosen === UNSAVED ? [[UNSAVED, words.board.unsavedBoard(boardName(file))] as const] : [];
  const choose = (choice: string) => {
    const record = savedBoards.value.find(({ id }) => savedChoice(id) === choice);
    if (record) openSaved(record);
    else if (choice !== UNSAVED) actions.choosePreset(choice as Preset);
    if (chosen === UNSAVED) notify(words.board.leftUnsaved(boardName(file)), { undo: () => actions.openBoard(file) });
  };
  return (
    <Select label={words.board.board} value={chosen} choices={[...presets, ...saved, ...unsaved]} onChange={choose} />
  );
}

export function MainSettings({ file }: Props) {
  const [, count = "2", faces] = /^(\d*)d(\d+)$/.exec(boardSettings(file).dice) ?? [];
  const isGoose = !board.value.file && board.value.preset === "goose";
  return (
    <div class="fields main-settings">
      <BoardList file={file} />
      <GameNumber
        label={words.board.faces}
        value={faces ? Number(faces) : undefined}
        {...FACES}
        onChange={(faces, field) => actions.setDice(`${count}d${faces}`, field)}
      />
      {isGoose && <small class="muted">{words.board.modelled.goose}</small>}
    </div>
  );
}

function Pin() {
  const said = words.board;
  if (!pin.value) {
    return (
      <div class="row">
        <button type="button" disabled={!model.value?.isCurrent} onClick={actions.pinAndCompare}>
          {said.pin}
        </button>
        <small class="muted grow">{said.pinHelp}</small>
      </div>
    );
  }
  const pinned = gameWords(pin.value.game);
  return (
    <div class="row">
      <button type="button" onClick={unpin}>
        {said.unpin}
      </button>
      <small class="muted grow">{pin.value.odds ? said.pinned(pinned) : said.pinnedElsewhere(pinned)}</small>
    </div>
  );
}

export function MoreSettings({ file }: Props) {
  const said = words.board;
  const { seed, piles } = board.value;
  const hint = [boardSettings(file).dice, piles && said.pilesInUse, seed && said.seedInUse(seed)];
  const editions = Object.entries(said.editions) as [typeof edition.value, string][];
  const setHidden = (hides: boolean) => (hides ? actions.hideAnswer() : actions.revealAnswer(chosenSquare.value));
  return (
    <Disclosure title={said.settings} hint={hint.filter(Boolean).join(" · ")}>
      {!isHidden.value && <Pin />}
      <Rules file={file} />
      {Object.keys(file.decks ?? {}).length > 0 && <Piles file={file} />}
      <h3>{said.classroom}</h3>
      <div class="fields">
        <TextField label={said.seed} placeholder={said.noSeed} value={seed} onChange={actions.setSeed} />
        <Select label={said.squareNames} value={edition.value} choices={editions} onChange={actions.setNames} />
      </div>
      {!board.value.file && actions.isClassic(board.value.preset) && (
        <small class="muted">{said.modelled.editions}</small>
      )}
      <Switch label={said.hide} value={isHidden.value} onChange={setHidden} />
    </Disclosure>
  );
}
