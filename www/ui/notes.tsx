import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import type { Part } from "#page";
import { words } from "../words";
import { noteTexts } from "../words/core";

/** The notes of each line on the page, in the order in which the lines appeared. */
const onPage = signal(new Map<string, string[]>());

/** Those of a line's notes that no earlier line on the page has. */
function useUnsaid(notes: string[]): string[] {
  const id = useId();
  useLayoutEffect(() => {
    onPage.value = new Map(onPage.peek()).set(id, notes);
  }, [notes.join("\n")]);
  useLayoutEffect(
    () => () => {
      onPage.value = new Map([...onPage.peek()].filter(([other]) => other !== id));
    },
    [],
  );
  const firstWith = (note: string) => [...onPage.value].find(([, theirs]) => theirs.includes(note))?.[0] ?? id;
  return notes.filter((note) => firstWith(note) === id);
}

/** What else a line may have meant, with each rewritten line as a button. */
export function Notes({ parts, onChoose }: { parts: Part[]; onChoose(text: string): void }) {
  const notes = useUnsaid([...new Set(parts.flatMap(noteTexts))]);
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
