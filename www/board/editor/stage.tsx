// The editor's part of the stage.

import { signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import { useEffect } from "preact/hooks";
import { Segmented } from "../../ui/fields";
import { words } from "../../words";
import { lengthWords } from "../parts/comparison";
import { Heatmap } from "../stage/heatmap";
import { changeHeat, exactHeat } from "../stage/heats";
import { focusBoard } from "../stage/square";
import { prefersChange, showChange } from "../store/actions";
import { canUndo, undo } from "../store/changes";
import { board, solver } from "../store/game";
import { chosenSquare, model } from "../store/model";
import { placing, pressSquare, startPlacing, stopPlacing } from "./placing";

type Props = { file: BoardFile };

/** The square being edited, which may be one that the last solved board did not have. */
export const editedSquare = (file: BoardFile): number =>
  Math.min(board.value.square ?? chosenSquare.value, file.squares.length - 1);

/** The change is worth showing only if some square's odds have moved. */
function movedOdds() {
  const comparison = model.value?.comparison;
  return comparison?.changes.some(Boolean) ? comparison : undefined;
}

/** An edit to a race leaves every square before it at ±0, so a race shows the change only on request. */
const raceShowsChange = signal(false);

const isChangeShown = ({ race }: BoardFile) => (race ? raceShowsChange : prefersChange).value;

function setChangeShown({ race }: BoardFile, isShown: boolean): void {
  if (race) raceShowsChange.value = isShown;
  else showChange(isShown);
}

/** A board without odds of its own has no heat. */
function editHeat(file: BoardFile) {
  const [solved, moved] = [model.value, movedOdds()];
  if (!solved?.isCurrent) return undefined;
  return moved && isChangeShown(file) ? changeHeat(moved) : exactHeat(solved);
}

function headlineWords(file: BoardFile): [string, string] {
  const said = words.editor;
  if (placing.value) {
    const { from } = placing.value;
    return [from === undefined ? said.pressStart : said.pressEnd(from), file.race ? said.upOrDown : ""];
  }
  const [first = said.editing, second = said.editingNote] = model.value?.isCurrent ? lengthWords(model.value) : [];
  return [first, second];
}

function cancelOnEscape(): () => void {
  const cancel = ({ key }: KeyboardEvent) => key === "Escape" && stopPlacing();
  addEventListener("keydown", cancel);
  return () => {
    removeEventListener("keydown", cancel);
    stopPlacing();
  };
}

export function Board({ file }: Props) {
  useEffect(cancelOnEscape, []);
  const [headline, note] = headlineWords(file);
  const from = placing.value?.from;
  return (
    <Heatmap
      file={file}
      heat={editHeat(file)}
      chosen={editedSquare(file)}
      marked={from === undefined ? undefined : [from]}
      faulty={solver.failure.value?.square}
      onPress={(square) => pressSquare(file, square)}
    >
      <p class="headline">
        <b>{headline}</b>
        <span class="muted">{note}</span>
      </p>
    </Heatmap>
  );
}

export function Controls({ file }: Props) {
  const said = words.board;
  const place = () => {
    startPlacing();
    focusBoard();
  };
  const takeBack = () => {
    undo();
    if (!canUndo.value) focusBoard();
  };
  return (
    <div class="row">
      <button type="button" class="primary" onClick={placing.value ? stopPlacing : place}>
        {placing.value ? words.editor.cancel : words.editor.addJump[file.race ? "race" : "loop"]}
      </button>
      {canUndo.value && (
        <button type="button" onClick={takeBack}>
          {words.common.undo}
        </button>
      )}
      {movedOdds() && (
        <Segmented
          label={said.heatShows}
          value={isChangeShown(file) ? "change" : "exact"}
          choices={[
            ["exact", said.exact],
            ["change", said.change],
          ]}
          onChange={(heat) => setChangeShown(file, heat === "change")}
        />
      )}
    </div>
  );
}
