// Testing throws that are tapped in as they are made.

import { areTapsUnstored } from "../storage/taps";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { outcome } from "../words/format";
import { Fit } from "./fit";
import { clearTaps, dice, takeBackTap, tap, tappable, tappedCounts, taps } from "./taps";

const LATEST_SHOWN = 8;

function Tapped() {
  const say = words.sheets.taps;
  return (
    <>
      <div class="row">
        <span class="grow">{say.soFar(taps.value.length, taps.value.slice(-LATEST_SHOWN).map(outcome))}</span>
        <button type="button" onClick={takeBackTap}>
          {say.takeBack}
        </button>
        <button type="button" class="quiet" onClick={clearTaps}>
          {say.clear}
        </button>
      </div>
      {areTapsUnstored.value && <p class="caution">{say.notStored}</p>}
      <Fit text={dice.value} counts={tappedCounts.value} />
    </>
  );
}

export function TapTest() {
  const say = words.sheets.taps;
  const answer = tappable.answer.value;
  if (!answer) return null;
  return (
    <Stale when={!answer.isCurrent}>
      <fieldset class="row taps" aria-label={say.label}>
        {answer.output.map((value) => (
          <button key={value} type="button" onClick={() => tap(value)}>
            {outcome(value)}
          </button>
        ))}
      </fieldset>
      {answer.output.length === 0 && <p class="muted">{say.tooMany}</p>}
      {answer.isCurrent && taps.value.length > 0 && <Tapped />}
    </Stale>
  );
}
