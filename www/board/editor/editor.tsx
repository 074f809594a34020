import { change } from "../../links/settings";
import { Select, TextField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { Problem } from "../../ui/parts";
import { failureAt, shown } from "../state";
import { DeckEditor } from "./deck-editor";
import { Library } from "./library";
import { currentFile, edit, undo, undoable } from "./session";
import { SquareEditor } from "./square-editor";

const MOST_WARNINGS = 6;
const SHAPES = [
  ["loop", "A loop"],
  ["stay", "A race: overshoot stays"],
  ["bounce", "A race: overshoot bounces"],
  ["win", "A race: overshoot wins"],
] as const;

function Warnings() {
  const warnings = shown.value?.study.warnings ?? [];
  if (warnings.length === 0) return null;
  return (
    <ul class="caution">
      {warnings.slice(0, MOST_WARNINGS).map(({ message, square }) => (
        <li key={message}>
          {message}{" "}
          {square !== undefined && (
            <button type="button" class="quiet" onClick={() => change("board", { square })}>
              Show
            </button>
          )}
        </li>
      ))}
      {warnings.length > MOST_WARNINGS && <li>And {counted(warnings.length - MOST_WARNINGS, "more warning")}.</li>}
    </ul>
  );
}

export function Editor() {
  const file = currentFile();
  return (
    <>
      <SquareEditor file={file} />
      <div class="row">
        <button type="button" disabled={undoable.value.length === 0} onClick={undo}>
          Undo
        </button>
        <span class="muted grow">After each edit, the board shows how the odds changed.</span>
      </div>
      <div class="fields">
        <TextField
          label="The board's name"
          value={file.name ?? ""}
          onChange={(name) => edit({ ...file, name: name || undefined }, { field: "name", isCosmetic: true })}
        />
        <TextField
          label="Its dice"
          code
          value={file.dice ?? "2d6"}
          onChange={(dice) => edit({ ...file, dice }, { field: "dice" })}
        />
        <Select
          label="Shape"
          value={file.race?.overshoot ?? "loop"}
          choices={SHAPES}
          onChange={(shape) => edit({ ...file, race: shape === "loop" ? undefined : { overshoot: shape } })}
        />
      </div>
      <Problem failure={failureAt("editor")} />
      <Warnings />
      <DeckEditor file={file} />
      <Library file={file} />
    </>
  );
}
