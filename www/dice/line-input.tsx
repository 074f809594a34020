import { useRef } from "preact/hooks";
import { collections } from "../storage/collection";
import { Editor } from "../ui/editor";
import { words } from "../words";
import type { Failure } from "../worker/protocol";

const MOST_RECALLED = 100;

function earlierTexts(current: string): string[] {
  const texts = new Set([current]);
  for (const { text } of collections.rolls.records.peek()) if (texts.add(text).size > MOST_RECALLED) break;
  return [...texts];
}

interface Props {
  text: string;
  failure?: Failure;
  /** What the button says. */
  action: string;
  onChange(text: string): void;
  onRoll(): void;
}

/** The line to roll. The arrow keys recall earlier ones. */
export function LineInput({ text, failure, action, onChange, onRoll }: Props) {
  const recall = useRef({ texts: [text], place: 0 });
  const recallNext = (direction: "up" | "down") => {
    const step = direction === "up" ? 1 : -1;
    const isRecalling = recall.current.place > 0 && recall.current.texts[recall.current.place] === text;
    const { texts, place } = isRecalling ? recall.current : { texts: earlierTexts(text), place: 0 };
    recall.current = { texts, place: Math.max(0, Math.min(place + step, texts.length - 1)) };
    onChange(texts[recall.current.place]);
  };
  const roll = () => {
    recall.current.place = 0;
    onRoll();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    roll();
  };
  return (
    <form class="line" onSubmit={submit}>
      <Editor
        label={words.dice.line}
        text={text}
        isInvalid={!!failure}
        fault={failure?.span}
        placeholder="2d6+3"
        describedBy="reading"
        onChange={onChange}
        onEnter={roll}
        onArrow={recallNext}
      />
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}
