// Boards in and out: saved in the browser, and as files.

import type { BoardFile } from "longrun";
import { useState } from "preact/hooks";
import { readText } from "../../files/transfer";
import { Troubles } from "../../history/troubles";
import { collections } from "../../storage/collection";
import { firstClickOnly } from "../../ui/clicks";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { Problem } from "../../ui/parts";
import { words } from "../../words";
import { failureText } from "../../words/core";
import { asFailure } from "../../worker/protocol";
import { Thread } from "../../worker/thread";
import { boardName } from "../naming";
import { openBoard } from "../store/actions";
import { isEditable } from "../store/game";
import { deleteSaved, openSaved, saveBoard, savedBoards } from "../store/library";
import { blankBoard, boardText } from "./edits";

const MOST_MEGABYTES = 1;
const FORMATS = [1, 2];

const checker = new Thread();

interface Refusal {
  message: string;
  /** The board, if the editor can show it so that it can be mended. */
  draft?: BoardFile;
}

/** The core reads null as a key left out. */
const parseBoard = (text: string) => JSON.parse(text, (_, value) => value ?? undefined);

function draftIn(text: string): BoardFile | undefined {
  try {
    const file = parseBoard(text);
    return FORMATS.includes(file.format) && isEditable(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** A file that the core refuses does not replace the board in view. */
async function openFile(picked: File): Promise<Refusal | undefined> {
  let text = "";
  try {
    text = await readText(picked, MOST_MEGABYTES);
    await checker.call("checkBoard", text);
    openBoard(parseBoard(text));
  } catch (error) {
    return { message: words.board.editor.notOpened(picked.name, failureText(asFailure(error))), draft: draftIn(text) };
  }
}

function SavedBoards() {
  const said = words.board.editor;
  return savedBoards.value.map((saved) => {
    const name = boardName(saved.board);
    const describe = saved.board.race ? said.raceOf : said.loopOf;
    return (
      <div key={saved.id} class="row">
        <button type="button" onClick={() => openSaved(saved)}>
          {said.open(name)}
        </button>
        <span class="muted grow">{describe(saved.board.squares.length)}</span>
        <IconButton icon="close" label={said.delete(name)} onClick={firstClickOnly(() => deleteSaved(saved))} />
      </div>
    );
  });
}

export function Library({ file }: { file: BoardFile }) {
  const said = words.board.editor;
  const [refusal, setRefusal] = useState<Refusal>();
  const draft = refusal?.draft;
  const open = (other: BoardFile) => {
    setRefusal(undefined);
    openBoard(other);
  };
  return (
    <div class="stack">
      <div class="row">
        <button type="button" class="primary" onClick={saveBoard}>
          {said.save}
        </button>
        <button type="button" onClick={() => download(`${boardName(file)}.json`, boardText(file))}>
          {said.download}
        </button>
        <FileButton accept=".json,application/json" onFile={(picked) => openFile(picked).then(setRefusal)}>
          {said.openFile}
        </FileButton>
        <button type="button" onClick={() => open(blankBoard())}>
          {said.startBlank}
        </button>
      </div>
      <Problem failure={refusal} />
      {draft && (
        <button type="button" onClick={() => open(draft)}>
          {said.openToMend}
        </button>
      )}
      <Troubles of={[collections.boards]} />
      <SavedBoards />
    </div>
  );
}
