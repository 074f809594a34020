import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { words } from "../words";
import { readNumber } from "../words/format";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: NoInfer<T>): void;
}

type Choices<T> = { choices: readonly (readonly [T, string])[] };

/** A few choices side by side. The label is for screen readers. */
export function Segmented<T extends string | number>({ label, value, choices, onChange }: Field<T> & Choices<T>) {
  const name = useId();
  return (
    <fieldset class="segmented" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** While there is no `value`, the `placeholder` shows, so that nothing is chosen for the user. */
type SelectProps<T> = Omit<Field<T>, "value"> & Choices<T> & { value: T | undefined; placeholder?: string };

export function Select<T extends string | number>({ label, value, choices, placeholder, onChange }: SelectProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={String(choice)}>
            {text}
          </option>
        ))}
        {value === undefined && (
          <option value="undefined" hidden disabled>
            {placeholder}
          </option>
        )}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A whole number from 0 to `max`. */
export function Slider({ label, value, max, onChange }: Field<number> & { max: number }) {
  return (
    <label class="field grow">
      {label}
      <input
        type="range"
        min={0}
        max={max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function TextField({
  label,
  value,
  onChange,
  placeholder,
  code,
}: Field<string> & { placeholder?: string; code?: boolean }) {
  return (
    <label class="field">
      {label}
      <input
        class={code ? "code" : undefined}
        value={value}
        placeholder={placeholder}
        autocapitalize={code ? "off" : undefined}
        autocomplete="off"
        autoCorrect={code ? "off" : undefined}
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Spaces around a typed seed do not count: a phone adds one after a word, and that pupil would get other rolls. */
export function SeedField({ value, onChange, ...rest }: Field<string> & { placeholder?: string }) {
  const [spelling, setSpelling] = useState("");
  const type = (text: string) => {
    setSpelling(text);
    onChange(text.trim());
  };
  return <TextField {...rest} code value={spelling.trim() === value ? spelling : value} onChange={type} />;
}

/** A whole number in range, or else the text that was typed in its place. */
export type Typed = number | string;

/** Keeps no number itself: wrong text goes to the owner in place of a number, so no older number stays in play. */
export function NumberField({
  label,
  value,
  min,
  max,
  onChange,
}: Omit<Field<Typed>, "value"> & { value?: Typed; min: number; max: number }) {
  const id = useId();
  const isWrong = typeof value === "string";
  // So that 1,000 is not rewritten as 1000 on the way to 1,000,000.
  const [spelling, setSpelling] = useState("");
  const shown = value !== undefined && readNumber(spelling) === value ? spelling : value;
  const type = (text: string) => {
    const number = readNumber(text) ?? Number.NaN;
    setSpelling(text);
    onChange(Number.isInteger(number) && number >= min && number <= max ? number : text);
  };
  return (
    <div class="field whole">
      <label for={id}>{label}</label>
      <input
        id={id}
        inputMode={min < 0 ? "text" : "numeric"}
        autocomplete="off"
        value={shown ?? ""}
        aria-invalid={isWrong}
        aria-describedby={`${id}-problem`}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <span id={`${id}-problem`} class="problem" role="alert">
        {isWrong && words.common.wholeNumberWanted(min, max)}
      </span>
    </div>
  );
}

export function FileButton({
  children,
  accept,
  onFile,
}: {
  children: ComponentChildren;
  accept: string;
  onFile(file: File): void;
}) {
  const pick = (input: HTMLInputElement) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // So that the same file can be picked again.
    input.value = "";
  };
  return (
    <label class="button">
      <input type="file" class="unseen" accept={accept} onChange={(event) => pick(event.currentTarget)} />
      {children}
    </label>
  );
}
