// The editor's part of the stage.

import type { BoardFile } from "longrun";
import { Segmented } from "../../ui/fields";
import { words } from "../../words";
import { changeHeat, lengthWords } from "../comparison";
import { shareHeat } from "../long-run/heat";
import { Heatmap } from "../stage/heatmap";
import { prefersChange, showChange } from "../store/actions";
import { canUndo, undo } from "../store/changes";
import { board, solver } from "../store/game";
import { chosenSquare, model } from "../store/model";

/** The square being edited, which may be one that the last solved board did not have. */
export const editedSquare = (file: BoardFile): number =>
  Math.min(board.value.square ?? chosenSquare.value, file.squares.length - 1);

/** A board without odds of its own has no heat. */
function editHeat() {
  const solved = model.value;
  if (!solved?.isCurrent || !solved.exact) return undefined;
  if (solved.comparison && prefersChange.value) return changeHeat(solved.comparison);
  return shareHeat(solved, "exact", solved.exact.odds.probabilities);
}

export function EditBoard({ file }: { file: BoardFile }) {
  const solved = model.value?.isCurrent ? model.value : undefined;
  const [rolls, turns] = solved ? lengthWords(solved) : [];
  return (
    <Heatmap file={file} heat={editHeat()} chosen={editedSquare(file)} faulty={solver.failure.value?.square}>
      <p class="headline">
        <b>{rolls ?? words.board.editing}</b>
        <span class="muted">{turns ?? words.board.editingNote}</span>
      </p>
    </Heatmap>
  );
}

export function EditControls() {
  const said = words.board;
  return (
    <div class="row spread">
      <button type="button" disabled={!canUndo.value} onClick={undo}>
        {words.common.undo}
      </button>
      {model.value?.comparison && (
        <Segmented
          label={said.heatShows}
          value={prefersChange.value ? "change" : "exact"}
          choices={[
            ["exact", said.exact],
            ["change", said.change],
          ]}
          onChange={(heat) => showChange(heat === "change")}
        />
      )}
    </div>
  );
}
