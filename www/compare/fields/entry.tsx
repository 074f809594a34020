import type { ComponentChildren } from "preact";
import type { Named } from "../../links/fields";
import { Editor } from "../../ui/editor";
import { Notes } from "../../ui/notes";
import { Problem } from "../../ui/parts";
import { words } from "../../words";
import { ProgramOffer } from "../../workbench/offer";
import type { Reading } from "../../worker/compare-entries";
import { standInFor } from "./readings";

interface Props {
  entry: Named;
  index: number;
  /** Tells this entry's fields from the others', for screen readers. */
  labels: { name: string; dice: string };
  tone?: string;
  reading?: Reading;
  onChange(entry: Named): void;
  children?: ComponentChildren;
}

/** A name and its dice. */
export function EntryFields({ entry, index, labels, tone = "", reading, onChange, children }: Props) {
  const setText = (text: string) => onChange({ ...entry, text });
  const failure = reading?.failure;
  return (
    <div class="contender">
      <i class={`dot ${tone}`} />
      <input
        aria-label={labels.name}
        placeholder={standInFor(entry.text, index) ?? words.compare.name}
        value={entry.name}
        onInput={(event) => onChange({ ...entry, name: event.currentTarget.value })}
      />
      <Editor label={labels.dice} text={entry.text} isInvalid={!!failure} fault={failure?.span} onChange={setText} />
      {children}
      {failure && <ProgramOffer text={entry.text} />}
      <Problem failure={failure} onSuggestion={setText} />
      <Notes parts={reading?.parts ?? []} onChoose={setText} />
    </div>
  );
}
