// Boards in and out: saved in the browser, as files, and on paper.

import type { BoardFile } from "longrun";
import { useRef, useState } from "preact/hooks";
import { newestFormat } from "#page";
import { Troubles } from "../../history/troubles";
import { collections } from "../../storage/collection";
import type { Stored } from "../../storage/records";
import { firstClickOnly } from "../../ui/clicks";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { readText } from "../../ui/open-file";
import { Problem } from "../../ui/parts";
import { words } from "../../words";
import { failureText } from "../../words/core";
import { asFailure } from "../../worker/protocol";
import { Thread } from "../../worker/thread";
import { downloadSheet, printBoard } from "../print/print";
import { focusBoard } from "../stage/square";
import { chooseSquare, openBoard } from "../store/actions";
import { isEditable, mistyped } from "../store/game";
import { deleteSaved, openSaved, replaceBoard, saveBoard, savedBoards } from "../store/library";
import { boardName } from "../store/naming";
import { boardText } from "./edits";
import { NewBoard } from "./new-board";

const MOST_MEGABYTES = 1;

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
    return file.format <= newestFormat() && isEditable(file) ? file : undefined;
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
    replaceBoard(() => openBoard(parseBoard(text)));
  } catch (error) {
    return { message: words.editor.notOpened(picked.name, failureText(asFailure(error))), draft: draftIn(text) };
  }
}

export function SavedBoards() {
  const said = words.editor;
  const list = useRef<HTMLDivElement>(null);
  const remove = async (saved: Stored<"boards">) => {
    await deleteSaved(saved);
    setTimeout(() => (list.current ? list.current.querySelector("button")?.focus() : focusBoard()));
  };
  if (savedBoards.value.length === 0) return null;
  const row = (saved: Stored<"boards">) => {
    const name = boardName(saved.board);
    const describe = saved.board.race ? said.raceOf : said.loopOf;
    return (
      <div key={saved.id} class="row">
        <button type="button" onClick={() => openSaved(saved)}>
          {said.open(name)}
        </button>
        <span class="muted grow">{describe(saved.board.squares.length)}</span>
        <IconButton icon="close" label={said.delete(name)} onClick={firstClickOnly(() => remove(saved))} />
      </div>
    );
  };
  return (
    <div class="stack" ref={list}>
      <h3>{said.savedBoards}</h3>
      {savedBoards.value.map(row)}
    </div>
  );
}

/** A board with wrong text in a field goes nowhere, since it would go with another value in its place. */
function unlessMistyped(send: () => void): () => void {
  return () => {
    if (!mistyped.value) return send();
    notify(words.editor.mendFirst(mistyped.value.label), { about: () => mistyped.value?.field });
    document.querySelector<HTMLElement>('.board-view [aria-invalid="true"]')?.focus();
  };
}

export function Files({ file }: { file: BoardFile }) {
  const said = words.editor;
  const [refusal, setRefusal] = useState<Refusal>();
  const [isAsking, setAsking] = useState(false);
  const startButton = useRef<HTMLButtonElement>(null);
  const draft = refusal?.draft;
  const open = (other: BoardFile) => {
    setRefusal(undefined);
    setAsking(false);
    replaceBoard(() => openBoard(other));
    chooseSquare(1);
    scrollTo(0, 0);
    setTimeout(focusBoard);
  };
  const cancel = () => {
    setAsking(false);
    startButton.current?.focus();
  };
  const sendings = [
    [said.save, saveBoard],
    [said.print, printBoard],
    [said.download, () => download(`${boardName(file)}.json`, boardText(file))],
    [said.downloadSvg, () => downloadSheet(file)],
  ] as const;
  return (
    <div class="stack">
      <div class="files">
        <button type="button" ref={startButton} aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          {said.startBlank}
        </button>
        <FileButton accept=".json,application/json" onFile={(picked) => openFile(picked).then(setRefusal)}>
          {said.openFile}
        </FileButton>
        {sendings.map(([label, send], place) => (
          <button key={place} type="button" onClick={unlessMistyped(send)}>
            {label}
          </button>
        ))}
      </div>
      {isAsking && <NewBoard onStart={open} onCancel={cancel} />}
      <Problem failure={refusal} />
      {draft && (
        <button type="button" onClick={() => open(draft)}>
          {said.openToMend}
        </button>
      )}
      <Troubles of={[collections.boards]} />
    </div>
  );
}
