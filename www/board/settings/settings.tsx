// Which board is played. The rest of the settings are fetched when they are opened.

import type { BoardFile } from "longrun";
import { useEffect } from "preact/hooks";
import { boardSettings, type Preset } from "#page";
import { Select } from "../../ui/fields";
import { Disclosure, lazy } from "../../ui/parts";
import { words } from "../../words";
import { browserLocales } from "../../words/format";
import { GameNumber } from "../parts/game-number";
import { choosePreset, EDITIONS, setDice } from "../store/actions";
import { loadDrafts } from "../store/drafts";
import { board, isEuler } from "../store/game";
import { draftsAside, loadSavedBoards, openSaved, replaceBoard, savedBoards, savedTwin } from "../store/library";
import { isProperty } from "../store/model";
import { boardName, edition } from "../store/naming";

type Props = { file: BoardFile };

const FACES = { min: 2, max: 1000 };
const UNSAVED = "unsaved";
const LOCAL_EDITIONS: Record<string, Preset[]> = {
  GB: ["london", "marylebone"],
  IE: ["london", "marylebone"],
  IT: ["italy"],
};
const OTHER_PRESETS: Preset[] = ["euler84", "snakes", "goose", "colours", "harbour"];

const MoreSettings = lazy(async () => (await import("./more-settings")).MoreSettings);

const savedChoice = (id: string) => `saved ${id}`;
const draftChoice = (place: number) => `draft ${place}`;

/** The reader's own edition comes first. A preset that only older links name is listed while it is in play. */
function listedPresets(): Preset[] {
  const { region = "" } = new Intl.Locale(browserLocales[0]).maximize();
  const inPlay = board.value.file ? [] : [board.value.preset];
  return [...new Set([...(LOCAL_EDITIONS[region] ?? []), ...EDITIONS, ...OTHER_PRESETS, ...inPlay])];
}

function BoardList({ file }: Props) {
  useEffect(loadSavedBoards, []);
  useEffect(loadDrafts, []);
  const said = words.board;
  const presets = listedPresets().map((preset) => [preset, said.presets[preset]] as const);
  const saved = savedBoards.value.map(({ id, board }) => [savedChoice(id), boardName(board)] as const);
  const ownChoice = savedTwin.value ? savedChoice(savedTwin.value.id) : UNSAVED;
  const chosen = board.value.file ? ownChoice : board.value.preset;
  const unsaved = chosen === UNSAVED ? [[UNSAVED, said.unsavedBoard(boardName(file))] as const] : [];
  const aside = draftsAside.value.map(
    ({ board }, place) => [draftChoice(place), said.unsavedBoard(boardName(board))] as const,
  );
  const choose = (choice: string) => {
    const draft = draftsAside.value.find((_, place) => draftChoice(place) === choice);
    const record = draft ?? savedBoards.value.find(({ id }) => savedChoice(id) === choice);
    if (record) openSaved(record);
    else if (choice !== UNSAVED) replaceBoard(() => choosePreset(choice as Preset));
  };
  const choices = [...presets, ...saved, ...unsaved, ...aside];
  return <Select label={said.board} value={chosen} choices={choices} onChange={choose} />;
}

/** Project Euler's problem asks about dice with other numbers of faces. */
function Faces({ file }: Props) {
  const [, count = "2", faces] = /^(\d*)d(\d+)$/.exec(boardSettings(file).dice) ?? [];
  return (
    <GameNumber
      label={words.board.faces}
      value={faces ? Number(faces) : undefined}
      {...FACES}
      onChange={(faces, field) => setDice(`${count}d${faces}`, field)}
    />
  );
}

/** What a player could take for their own edition, and is not. */
function caveatOn(file: BoardFile): string | undefined {
  const said = words.board.modelled;
  if (!board.value.file && board.value.preset === "goose") return said.goose;
  const isRenamed = file.squares.some((square) => isProperty(square) && square.names?.[edition.value]);
  return isRenamed ? said.namesOnly : undefined;
}

export function Settings({ file }: Props) {
  const said = words.board;
  const { seed, piles } = board.value;
  const movedBy = file.moveBy === undefined ? boardSettings(file).dice : said.byCards;
  const hint = [movedBy, piles && said.pilesInUse, seed && said.seedInUse(seed)].filter(Boolean).join(" · ");
  const caveat = caveatOn(file);
  return (
    <div class="settings">
      <div class="main-settings">
        <BoardList file={file} />
        {isEuler.value && <Faces file={file} />}
        {caveat && <small class="muted">{caveat}</small>}
      </div>
      <Disclosure title={said.settings} hint={hint}>
        <MoreSettings file={file} />
      </Disclosure>
    </div>
  );
}
