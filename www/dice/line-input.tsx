import { useRef } from "preact/hooks";
import { shelves } from "../history/shelf";
import { words } from "../words";
import type { Failure } from "../worker/protocol";

const MOST_RECALLED = 100;

function earlierTexts(current: string): string[] {
  const texts = new Set([current]);
  for (const { text } of shelves.rolls.records.peek()) if (texts.add(text).size > MOST_RECALLED) break;
  return [...texts];
}

interface Props {
  text: string;
  failure?: Failure;
  onChange(text: string): void;
  onRoll(): void;
}

/** The line to roll. A copy of the text lies behind the box, to carry the underline of an error. */
export function LineInput({ text, failure, onChange, onRoll }: Props) {
  const mirror = useRef<HTMLDivElement>(null);
  const recall = useRef({ texts: [text], place: 0 });
  const [start, end] = failure?.span ?? [0, 0];
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const isRecalling = recall.current.place > 0 && recall.current.texts[recall.current.place] === text;
    const { texts, place } = isRecalling ? recall.current : { texts: earlierTexts(text), place: 0 };
    recall.current = { texts, place: Math.max(0, Math.min(place + step, texts.length - 1)) };
    onChange(texts[recall.current.place]);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    recall.current.place = 0;
    onRoll();
  };
  return (
    <form class="line" onSubmit={submit}>
      <div>
        <div class="mirror" ref={mirror} aria-hidden="true">
          {text.slice(0, start)}
          {failure?.span && <mark>{text.slice(start, end) || " "}</mark>}
          {text.slice(end)}
        </div>
        <input
          aria-label={words.dice.line}
          aria-invalid={!!failure}
          aria-describedby="reading"
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="go"
          spellcheck={false}
          placeholder="2d6+3"
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
          onScroll={(event) => mirror.current?.scrollTo(event.currentTarget.scrollLeft, 0)}
          onKeyDown={onKeyDown}
        />
      </div>
      <button type="submit" class="primary">
        {words.dice.roll}
      </button>
    </form>
  );
}
