import type { Part } from "#page";
import { words } from "../words";
import { noteTexts } from "../words/core";

/** What else a line may have meant, with each rewritten line as a button. */
export function Notes({ parts, onChoose }: { parts: Part[]; onChoose(text: string): void }) {
  const notes = [...new Set(parts.flatMap(noteTexts))];
  const alternatives = [...new Set(parts.flatMap((part) => part.alternatives))];
  if (notes.length + alternatives.length === 0) return null;
  return (
    <div class="notes">
      {notes.map((note) => (
        <small key={note} class="muted">
          {note}
        </small>
      ))}
      {alternatives.length > 0 && (
        <div class="row">
          <small class="muted">{words.dice.alternatives}</small>
          {alternatives.map((text) => (
            <button key={text} type="button" class="code" onClick={() => onChoose(text)}>
              {text}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
