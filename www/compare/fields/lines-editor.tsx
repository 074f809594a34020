import { useRef } from "preact/hooks";
import type { Span } from "#page";
import { words } from "../../words";
import { failureText } from "../../words/core";
import type { Failure } from "../../worker/protocol";

/** From this many lines on, the error may be out of sight. */
const LINES_IN_SIGHT = 8;

interface Props {
  label: string;
  text: string;
  placeholder?: string;
  failure?: Failure;
  /** The stretch to mark, where that is not the failure's own. */
  mark?: Span;
  onChange(text: string): void;
  onRetry?(): void;
}

/** `mark` counts from the start of this line, and may reach past either end of it. */
function lineWith(line: string, key: number, mark?: Span) {
  if (!mark || mark[0] > line.length || mark[1] < 0 || (mark[0] < 0 && mark[1] === 0))
    return <div key={key}>{line}</div>;
  const [start, end] = [Math.max(0, mark[0]), Math.min(line.length, mark[1])];
  return (
    <div key={key} class="faulty">
      {line.slice(0, start)}
      <mark class={start === end ? "point" : undefined}>{line.slice(start, end)}</mark>
      {line.slice(end)}
    </div>
  );
}

function linesOf(text: string, mark?: Span) {
  let next = 0;
  return text.split("\n").map((line, index) => {
    const start = next;
    next += line.length + 1;
    return lineWith(line, index, mark && [mark[0] - start, mark[1] - start]);
  });
}

/** A rewrite is a whole text, so its button shows only the first line that it changes. */
function changedLine(text: string, rewrite: string): string {
  const lines = text.split("\n");
  return rewrite.split("\n").find((line, index) => line !== lines[index]) ?? rewrite;
}

/** A box of numbered lines. A copy lies behind it, to give it its height and carry the numbers and the mark. */
export function LinesEditor({ label, text, placeholder, failure, mark, onChange, onRetry }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const marked = (failure?.span ?? mark)?.map((offset) => Math.min(offset, text.length)) as Span | undefined;
  const lines = linesOf(text, marked);
  const goTo = (span: Span) => {
    box.current?.setSelectionRange(...span);
    box.current?.focus({ preventScroll: true });
    box.current?.parentElement?.querySelector("mark")?.scrollIntoView({ block: "center" });
  };
  return (
    <>
      <div class="lines-editor" style={{ "--digits": String(lines.length).length }}>
        <div>
          <div class="copy" aria-hidden="true">
            {lines}
          </div>
          <textarea
            ref={box}
            aria-label={label}
            aria-invalid={!!failure?.code}
            autocomplete="off"
            autocapitalize="off"
            autoCorrect="off"
            spellcheck={false}
            placeholder={placeholder}
            value={text}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </div>
      </div>
      {failure && (
        <div class="problem row" role="alert">
          <span>{failureText(failure)}</span>
          {marked && lines.length >= LINES_IN_SIGHT && (
            <button type="button" onClick={() => goTo(marked)}>
              {words.compare.showError}
            </button>
          )}
          {onRetry && !failure.code && (
            <button type="button" onClick={onRetry}>
              {words.common.tryAgain}
            </button>
          )}
          {failure.suggestions?.map((rewrite) => (
            <button key={rewrite} type="button" class="code" onClick={() => onChange(rewrite)}>
              {changedLine(text, rewrite)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
