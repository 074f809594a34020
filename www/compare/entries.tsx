import type { Named } from "../links/settings";
import { Problem } from "../ui/parts";
import type { Failure } from "../worker/protocol";

interface Props {
  entry: Named;
  /** Tells this entry's fields from the others', for screen readers. */
  label: string;
  tone: string;
  failure?: Failure;
  onChange(entry: Named): void;
  children?: preact.ComponentChildren;
}

export const nameOf = ({ name, text }: Named): string => name || text;

/** A name and its dice. */
export function EntryFields({ entry, label, tone, failure, onChange, children }: Props) {
  const setText = (text: string) => onChange({ ...entry, text });
  return (
    <div class="entry">
      <i class={`dot ${tone}`} />
      <input
        aria-label={`Name of ${label}`}
        placeholder="Name"
        value={entry.name}
        onInput={(event) => onChange({ ...entry, name: event.currentTarget.value })}
      />
      <input
        class="code"
        aria-label={`Dice of ${label}`}
        aria-invalid={!!failure}
        autocapitalize="off"
        spellcheck={false}
        value={entry.text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {children}
      <Problem failure={failure} onSuggestion={setText} />
    </div>
  );
}
