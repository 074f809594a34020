import type { BoardWarning } from "#page";
import { Select, Switch, TextField } from "../../ui/fields";
import { words } from "../../words";
import { warningText } from "../../words/core";
import { Changes } from "../comparison";
import { chooseSquare, edit } from "../store/actions";
import { playedFile } from "../store/game";
import { model } from "../store/model";
import { DeckEditor } from "./deck-editor";
import { Library } from "./library";
import { SquareEditor } from "./square-editor";

const MOST_WARNINGS = 6;
const SHAPES = ["loop", "stay", "bounce", "win"] as const;

function Warnings({ warnings }: { warnings: BoardWarning[] }) {
  if (warnings.length === 0) return null;
  const row = (warning: BoardWarning, index: number) => {
    const { square } = warning;
    return (
      <li key={index}>
        {warningText(warning)}{" "}
        {square !== undefined && (
          <button type="button" class="quiet" onClick={() => chooseSquare(square)}>
            {words.board.editor.show}
          </button>
        )}
      </li>
    );
  };
  return (
    <ul class="caution">
      {warnings.slice(0, MOST_WARNINGS).map(row)}
      {warnings.length > MOST_WARNINGS && <li>{words.board.editor.moreWarnings(warnings.length - MOST_WARNINGS)}</li>}
    </ul>
  );
}

export function Editor() {
  const said = words.board.editor;
  const [file, solved] = [playedFile.value, model.value];
  if (!file) return null;
  return (
    <div class="stack editor">
      <SquareEditor file={file} />
      <div class="fields">
        <TextField
          label={said.boardName}
          value={file.name ? words.presets.name(file.name) : ""}
          onChange={(name) => edit({ ...file, name: name || undefined }, { field: "name", kind: "cosmetic" })}
        />
        <Select
          label={said.shape}
          value={file.race?.overshoot ?? "loop"}
          choices={SHAPES.map((shape) => [shape, said.shapes[shape]] as const)}
          onChange={(shape) => edit({ ...file, race: shape === "loop" ? undefined : { overshoot: shape } })}
        />
      </div>
      <Switch
        label={said.doublesRollAgain}
        value={file.rules?.doublesRollAgain ?? true}
        onChange={(rolls) => edit({ ...file, rules: { ...file.rules, doublesRollAgain: rolls ? undefined : false } })}
      />
      <Library file={file} />
      <DeckEditor file={file} />
      {solved?.isCurrent && <Warnings warnings={solved.warnings} />}
      {solved?.comparison && <Changes model={solved} comparison={solved.comparison} />}
    </div>
  );
}
