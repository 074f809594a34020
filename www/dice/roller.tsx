import { Notes } from "../ui/notes";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { readingText } from "../words/core";
import type { Failure } from "../worker/protocol";
import { LineInput } from "./line-input";
import { SavedRolls, SaveRoll, UsualDice } from "./shortcuts";
import { fields, inspected, line, partText, setLine, written } from "./store/line";
import { odds } from "./store/odds";
import { rollFailure, rollLine } from "./store/rolling";
import { Tray } from "./tray";

/** A fault in the text that only its odds revealed, such as a division by zero, placed in the whole line. */
function faultInOdds(): Failure | undefined {
  const failure = odds.failure.value;
  if (!failure?.code || failure.code === "budget") return undefined;
  const offset = line.value.indexOf(partText.value ?? "");
  return { ...failure, span: failure.span && [failure.span[0] + offset, failure.span[1] + offset] };
}

function lineFailure(): Failure | undefined {
  if (!written(fields.value)) return { message: words.dice.mendField };
  return inspected.value.failure ?? rollFailure.value ?? faultInOdds();
}

function Reading() {
  const { parts, repeats } = inspected.value;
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
  const roll = () => written(fields.peek()) && rollLine(line.peek());
  return (
    <section class="roller stack" aria-label={words.dice.roll}>
      <SavedRolls />
      <LineInput text={line.value} failure={failure} onChange={setLine} onRoll={roll} />
      <div id="reading" class="reading">
        <Problem failure={failure} onSuggestion={setLine} />
        <Reading />
      </div>
      <Tray />
      <UsualDice />
      <SaveRoll />
    </section>
  );
}
