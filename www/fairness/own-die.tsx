// Testing a real die, whose throws are tapped in or come from a sheet.

import { useEffect } from "preact/hooks";
import { Segmented, TextField } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { keptChoice } from "./kept";
import { SheetTest } from "./sheet-test";
import { TapTest } from "./tap-test";
import { dice, setDice, tappable } from "./taps";

const SOURCES = ["taps", "sheet"] as const;

const source = keptChoice("longrun-source", SOURCES);

export function OwnDie() {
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
          onChange={(choice) => {
            source.value = choice;
          }}
        />
      </div>
      <small class="muted">{say.diceHint}</small>
      <Busy job={tappable} />
      <Problem failure={tappable.failure.value} onSuggestion={setDice} onRetry={tappable.retry} />
      {source.value === "taps" ? <TapTest /> : <SheetTest />}
    </>
  );
}
