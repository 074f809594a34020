// Changing a board, or building one.

import type { BoardFile, Warning } from "longrun";
import { useEffect } from "preact/hooks";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { warningText } from "../../words/core";
import { Changes } from "../parts/comparison";
import type { QuestionView } from "../parts/question";
import { offerToPrint } from "../print/print";
import { chooseSquare } from "../store/actions";
import { model } from "../store/model";
import { BoardRules, NameAndSize } from "./board-fields";
import { DeckEditor } from "./deck-editor";
import { Files, SavedBoards } from "./library";
import { SquareEditor } from "./square-editor";
import { Board, Controls } from "./stage";
import "../../styles/board-editor.css";

const MOST_WARNINGS = 6;

function Warnings({ warnings }: { warnings: Warning[] }) {
  if (warnings.length === 0) return null;
  const row = (warning: Warning, index: number) => {
    const { square } = warning;
    return (
      <li key={index}>
        {warningText(warning)}{" "}
        {square !== undefined && (
          <button type="button" class="quiet" onClick={() => chooseSquare(square)}>
            {words.editor.show}
          </button>
        )}
      </li>
    );
  };
  return (
    <ul class="caution">
      {warnings.slice(0, MOST_WARNINGS).map(row)}
      {warnings.length > MOST_WARNINGS && <li>{words.editor.moreWarnings(warnings.length - MOST_WARNINGS)}</li>}
    </ul>
  );
}

function Panel({ file }: { file: BoardFile }) {
  useEffect(offerToPrint, []);
  const said = words.editor;
  const solved = model.value;
  return (
    <div class="stack board-editor">
      <Files file={file} />
      <NameAndSize file={file} />
      <SquareEditor file={file} />
      {solved?.isCurrent && <Warnings warnings={solved.warnings} />}
      <div>
        <Disclosure title={said.rules} hint={said.shapes[file.race?.overshoot ?? "loop"]}>
          <BoardRules file={file} />
        </Disclosure>
        <DeckEditor file={file} />
      </div>
      <SavedBoards />
      {solved?.comparison && <Changes model={solved} comparison={solved.comparison} />}
    </div>
  );
}

export const editor: QuestionView<{ file: BoardFile }> = { Board, Controls, Panel };
