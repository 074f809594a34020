// Boards in and out: saved in the browser, and as files.

import type { BoardFile } from "longrun";
import { useEffect, useState } from "preact/hooks";
import { download, readText } from "../../files/transfer";
import { newId, type Stored } from "../../history/records";
import { shelves } from "../../history/shelf";
import { Troubles } from "../../history/troubles";
import { FileButton } from "../../ui/fields";
import { counted } from "../../ui/format";
import { IconButton } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { Problem } from "../../ui/parts";
import { asFailure, type Failure } from "../../worker/protocol";
import { Thread } from "../../worker/thread";
import { solver, wantedFile } from "../state";
import { blankBoard, boardText } from "./edits";
import { openBoard, savedIds } from "./session";

const checker = new Thread();

const titleOf = (file: BoardFile) => file.name || "Untitled board";

/** Throws unless the core accepts the board, so a refused one never replaces the one in view. */
async function checked(text: string): Promise<BoardFile> {
  await checker.call("checkBoard", text);
  // The core reads null as a key left out.
  return JSON.parse(text, (_, value) => value ?? undefined);
}

function forget(saved: Stored<"boards">): void {
  void shelves.boards.remove([saved]);
  notify(`Deleted “${titleOf(saved.board)}”.`, () => shelves.boards.put([saved]));
}

function save(file: BoardFile): void {
  const earlier = shelves.boards.records.peek().find(({ id }) => id === savedIds.get(wantedFile.peek()));
  // Under a new name it is a new board.
  const replaced = earlier && earlier.board.name === file.name ? earlier : undefined;
  const id = replaced?.id ?? newId();
  savedIds.set(wantedFile.peek(), id);
  void shelves.boards.put([{ id, board: file }]);
  notify(`Saved “${titleOf(file)}” in this browser.`, replaced && (() => shelves.boards.put([replaced])));
}

export function Library({ file }: { file: BoardFile }) {
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => void shelves.boards.load(), []);
  const open = async (name: string, text: Promise<string> | string, id?: string) => {
    try {
      const opened = await checked(await text);
      if (id) savedIds.set(opened, id);
      openBoard(opened);
      setFailure(undefined);
    } catch (error) {
      setFailure({ message: `${name} was not opened. ${asFailure(error).message}` });
    }
  };
  return (
    <div class="stack">
      <div class="row">
        <button type="button" class="primary" disabled={!!solver.failure.value} onClick={() => save(file)}>
          Save
        </button>
        <button type="button" onClick={() => download(`${titleOf(file)}.json`, boardText(file))}>
          Download
        </button>
        <FileButton accept=".json,application/json" onFile={(picked) => open(picked.name, readText(picked, 1))}>
          Open a file
        </FileButton>
        <button type="button" onClick={() => openBoard(blankBoard())}>
          Start blank
        </button>
      </div>
      <Problem failure={failure} />
      <Troubles of={[shelves.boards]} />
      {shelves.boards.records.value.map((saved) => (
        <div key={saved.id} class="row">
          <button type="button" onClick={() => open(titleOf(saved.board), JSON.stringify(saved.board), saved.id)}>
            Open {titleOf(saved.board)}
          </button>
          <span class="muted grow">
            A {saved.board.race ? "race" : "loop"} of {counted(saved.board.squares.length, "square")}
          </span>
          <IconButton icon="close" label={`Delete ${titleOf(saved.board)}`} onClick={() => forget(saved)} />
        </div>
      ))}
    </div>
  );
}
