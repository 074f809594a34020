import type { Named } from "../links/fields";
import { Editor } from "../ui/editor";
import { partsOf } from "../ui/lines";
import { Notes } from "../ui/notes";
import { Problem } from "../ui/parts";
import { words } from "../words";
import type { Failure } from "../worker/protocol";

interface Props {
  entry: Named;
  /** Tells this entry's fields from the others', for screen readers. */
  labels: { name: string; dice: string };
  tone: string;
  failure?: Failure;
  onChange(entry: Named): void;
  children?: preact.ComponentChildren;
}

/** Says which dice each name stands for. */
export const captionOf = (names: string[], texts: string[]): string =>
  texts.map((text, index) => (names[index] === text ? text : `${names[index]}: ${text}`)).join(" · ");

/** A name and its dice. */
export function EntryFields({ entry, labels, tone, failure, onChange, children }: Props) {
  const setText = (text: string) => onChange({ ...entry, text });
  return (
    <div class="entry">
      <i class={`dot ${tone}`} />
      <input
        aria-label={labels.name}
        placeholder={words.compare.name}
        value={entry.name}
        onInput={(event) => onChange({ ...entry, name: event.currentTarget.value })}
      />
      <Editor label={labels.dice} text={entry.text} isInvalid={!!failure} fault={failure?.span} onChange={setText} />
      {children}
      <Problem failure={failure} onSuggestion={setText} />
      <Notes parts={partsOf(entry.text)} onChoose={setText} />
    </div>
  );
}
