// The line to roll, and what it means.

import { useRef } from "preact/hooks";
import { collections } from "../storage/collection";
import { Editor } from "../ui/editor";
import { Segmented } from "../ui/fields";
import { Notes } from "../ui/notes";
import { lazy, Problem } from "../ui/parts";
import { words } from "../words";
import { readingText } from "../words/core";
import { isAnyDiceProgram } from "../workbench/detect";
import type { Failure } from "../worker/protocol";
import { builderMistake } from "./builder";
import { armed, armedLine } from "./store/arming";
import { choosePart, isBlank, isRead, line, part, partIndex, reader, reading, setLine } from "./store/line";
import { exact } from "./store/odds";
import { pool } from "./store/pool";
import { rollFailure, rollWithout } from "./store/rolling";
import { rewriteLine } from "./store/saved";

const MOST_RECALLED = 100;
const MOST_PARTS_OFFERED = 6;
const MOST_PART_CHARACTERS = 16;

const ProgramOffer = lazy(async () => (await import("../workbench/offer")).ProgramOffer);

/** A fault in the text that only its odds revealed, such as a division by zero, placed in the whole line. */
function faultInOdds(): Failure | undefined {
  const failure = exact.odds.failure.value;
  if (!failure?.code || failure.code === "budget") return undefined;
  const offset = line.value.indexOf(part.value?.text ?? "");
  return { ...failure, span: failure.span && [failure.span[0] + offset, failure.span[1] + offset] };
}

function lineFailure(): Failure | undefined {
  // A blank line is refused by the core, but is no mistake.
  if (isBlank.value || reader.answer.value?.question.trim() === "") return undefined;
  return reader.failure.value ?? reading.value.failure ?? rollFailure.value ?? faultInOdds();
}

function earlierTexts(current: string): string[] {
  const texts = new Set([current]);
  for (const { text } of collections.rolls.records.peek()) if (texts.add(text).size > MOST_RECALLED) break;
  return [...texts];
}

/** The arrow keys recall earlier lines. */
export function LineEditor({ onEnter }: { onEnter?(): void }) {
  const [text, failure] = [line.value, lineFailure()];
  const recall = useRef({ texts: [text], place: 0 });
  const recallNext = (direction: "up" | "down") => {
    const step = direction === "up" ? 1 : -1;
    const isRecalling = recall.current.place > 0 && recall.current.texts[recall.current.place] === text;
    const { texts, place } = isRecalling ? recall.current : { texts: earlierTexts(text), place: 0 };
    recall.current = { texts, place: Math.max(0, Math.min(place + step, texts.length - 1)) };
    setLine(texts[recall.current.place]);
  };
  const enter = () => {
    recall.current.place = 0;
    onEnter?.();
  };
  return (
    <Editor
      label={words.dice.line}
      text={text}
      isInvalid={!!failure}
      fault={isRead.value ? failure?.span : undefined}
      placeholder="2d6+3"
      describedBy="reading"
      onChange={setLine}
      onEnter={onEnter && enter}
      onArrow={recallNext}
    />
  );
}

/** Offered when what was armed has nothing to act on. */
function RollWithout() {
  const kind = rollFailure.value?.fault?.kind;
  const idle = armed.value.find((boost) => kind === (boost === "critical" ? "noDamageDice" : "noD20"));
  if (!idle) return null;
  const { rollWithout: label, names } = words.table.boosts;
  // The button goes with the refusal, and would take the focus with it.
  const roll = () => {
    document.querySelector<HTMLElement>(".line > button")?.focus();
    rollWithout(idle);
  };
  return (
    <div class="row">
      <button type="button" onClick={roll}>
        {label(names[idle])}
      </button>
    </div>
  );
}

function Meaning() {
  const { parts, repeats, failure } = reading.value;
  const mistake = builderMistake();
  if (mistake) return <span class="problem">{mistake}</span>;
  if (isBlank.value) return <p class="muted">{words.table.pool.empty}</p>;
  if (failure && isAnyDiceProgram(line.value)) return <ProgramOffer text={line.value} />;
  const rewritten = armedLine.current.value;
  const coins = pool.value?.coins;
  const meaning =
    typeof coins === "number" ? words.table.pool.toss(coins) : words.dice.reading(parts.map(readingText), repeats);
  return (
    <>
      <Problem failure={lineFailure()} onSuggestion={rewriteLine} onRetry={reader.failure.value && reader.retry} />
      <RollWithout />
      {rewritten && (
        <p class="meaning">
          {words.table.boosts.next} <code>{rewritten}</code>
        </p>
      )}
      {!rewritten && parts.length > 0 && <p class="meaning">{meaning}</p>}
      <Notes parts={parts} onChoose={setLine} />
    </>
  );
}

export function LineReading() {
  return (
    <div id="reading" class="reading">
      <Meaning />
    </div>
  );
}

/** Which of a line's rolls the odds, or the lesson, are of. */
export function PartChoice() {
  const { parts } = reading.value;
  if (parts.length < 2) return null;
  const choices = parts
    .slice(0, MOST_PARTS_OFFERED)
    .map(({ text }, index) => [index, text.slice(0, MOST_PART_CHARACTERS)] as const);
  return <Segmented label={words.dice.odds.of} value={partIndex.value} choices={choices} onChange={choosePart} />;
}
