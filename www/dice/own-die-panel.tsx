import { useEffect } from "preact/hooks";
import { Segmented, TextField } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { SheetTest } from "./sheets/sheet-test";
import { type Source, setSource, source, tappable } from "./sheets/store";
import { TapTest } from "./sheets/tap-test";
import { dice, setDice } from "./sheets/taps";
import "../styles/sheets.css";

const SOURCES: Source[] = ["taps", "sheet"];

export function OwnDiePanel() {
  useEffect(tappable.follow, []);
  const say = words.sheets;
  return (
    <>
      <div class="row bottom spread">
        <TextField label={say.dice} value={dice.value} onChange={setDice} code />
        <Segmented
          label={say.source}
          value={source.value}
          choices={SOURCES.map((choice) => [choice, say.sources[choice]] as const)}
          onChange={setSource}
        />
      </div>
      <small class="muted">{say.diceHint}</small>
      <Busy job={tappable} />
      <Problem failure={tappable.failure.value} onSuggestion={setDice} onRetry={tappable.retry} />
      {source.value === "taps" ? <TapTest /> : <SheetTest />}
    </>
  );
}
