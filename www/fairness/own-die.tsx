// Testing a real die, whose throws are tapped in or come from a sheet.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Segmented, TextField } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { SheetTest } from "./sheet-test";
import { TapTest } from "./tap-test";
import { dice, setDice, tappable } from "./taps";

const SOURCES = ["taps", "sheet"] as const;

const source = signal<(typeof SOURCES)[number]>("taps");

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
