import type { Span } from "#page";

/** A longer text is set in smaller type. */
const MOST_IN_LARGE_TYPE = 40;

interface Props {
  label: string;
  text: string;
  isInvalid: boolean;
  /** The stretch to underline. */
  fault?: Span;
  placeholder?: string;
  describedBy?: string;
  onChange(text: string): void;
  onEnter?(): void;
  /** Up or down was pressed, and the caret has nowhere to go. */
  onArrow?(direction: "up" | "down"): void;
}

function isOneRow(box: HTMLTextAreaElement): boolean {
  const { lineHeight, paddingTop } = getComputedStyle(box);
  const textHeight = box.scrollHeight - 2 * Number.parseFloat(paddingTop);
  return textHeight < 1.5 * Number.parseFloat(lineHeight);
}

/** A line of dice that grows with its text. A copy lies behind the box, to give it its height and carry the underline. */
export function Editor({ label, text, isInvalid, fault, placeholder, describedBy, onChange, onEnter, onArrow }: Props) {
  const [start, end] = fault ?? [0, 0];
  const isLong = text.length > MOST_IN_LARGE_TYPE || text.includes("\n");
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.shiftKey || event.isComposing) return;
    const box = event.currentTarget as HTMLTextAreaElement;
    if (event.key === "Enter") onEnter?.();
    else if (event.key === "ArrowUp" && (isOneRow(box) || box.selectionEnd === 0)) onArrow?.("up");
    else if (event.key === "ArrowDown" && (isOneRow(box) || box.selectionStart === text.length)) onArrow?.("down");
    else return;
    event.preventDefault();
  };
  return (
    <div class={isLong ? "dice-editor long" : "dice-editor"}>
      <div class="mirror" aria-hidden="true">
        {text.slice(0, start)}
        {fault && <mark class={start === end ? "point" : undefined}>{text.slice(start, end)}</mark>}
        {text.slice(end)}
      </div>
      <textarea
        rows={1}
        aria-label={label}
        aria-invalid={isInvalid}
        aria-describedby={describedBy}
        autocomplete="off"
        // Spelt so, it is set as an attribute. Safari's property is a boolean, which "off" would turn on.
        autoCorrect="off"
        autocapitalize="off"
        enterkeyhint={onEnter ? "go" : "done"}
        spellcheck={false}
        placeholder={placeholder}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
