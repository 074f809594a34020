import { Notes } from "../ui/notes";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { readingText } from "../words/core";
import type { Failure } from "../worker/protocol";
import { LineInput } from "./line-input";
import { SaveButton, SavedRolls, SaveForm } from "./shortcuts";
import { isHolding, rollUnheld } from "./store/holding";
import { inspected, isBlank, line, partText, setLine } from "./store/line";
import { odds } from "./store/odds";
import { rollFailure } from "./store/rolling";
import { PoolBuilder } from "./table/builder";
import { Tray } from "./tray";

/** A fault in the text that only its odds revealed, such as a division by zero, placed in the whole line. */
function faultInOdds(): Failure | undefined {
  const failure = odds.failure.value;
  if (!failure?.code || failure.code === "budget") return undefined;
  const offset = line.value.indexOf(partText.value ?? "");
  return { ...failure, span: failure.span && [failure.span[0] + offset, failure.span[1] + offset] };
}

function lineFailure(): Failure | undefined {
  if (isBlank.value) return undefined;
  return inspected.value.failure ?? rollFailure.value ?? faultInOdds();
}

function Reading() {
  const { parts, repeats } = inspected.value;
  if (isBlank.value) return <p class="muted">{words.table.pool.empty}</p>;
  return (
    <>
      {parts.length > 0 && <p>{words.dice.reading(parts.map(readingText), repeats)}</p>}
      <Notes parts={parts} onChoose={setLine} />
    </>
  );
}

/** The line, what it means, and the last roll. */
export function Roller() {
  const failure = lineFailure();
  return (
    <section class="roller stack" aria-label={words.dice.roll}>
      <SavedRolls />
      <PoolBuilder onRoll={rollUnheld} />
      <LineInput
        text={line.value}
        failure={failure}
        action={isHolding.value ? words.table.hold.rollRest : words.dice.roll}
        onChange={setLine}
        onRoll={rollUnheld}
      />
      <div class="under-line">
        <div id="reading" class="reading">
          <Problem failure={failure} onSuggestion={setLine} />
          <Reading />
        </div>
        <SaveButton />
      </div>
      <SaveForm />
      <Tray />
    </section>
  );
}
