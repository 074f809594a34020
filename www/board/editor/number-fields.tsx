// Numbers of the game that may be left out, be fractions, or come as a list.

import { useId, useState } from "preact/hooks";
import { words } from "../../words";
import { readNumber, separators } from "../../words/format";
import { useMistyping } from "../parts/game-number";

/** What a field takes, as the key of the sentence that asks for it. */
type Kind = keyof typeof words.editor.wanted;

const LARGEST = 1e12;

/** Numbers as the reader writes them. In a list a group mark could also be a separator, so there it is refused. */
function numbersIn(text: string, kind: Kind): number[] | undefined {
  const parts = (kind === "amount" ? [text.trim()] : text.split(/,?\s+|,$/)).filter(Boolean);
  if (kind !== "amount" && parts.some((part) => part.includes(separators().group))) return undefined;
  const numbers = parts.map((part) => readNumber(part) ?? Number.NaN);
  const isRight = (number: number) =>
    Math.abs(number) < LARGEST && (kind === "wholes" ? Number.isInteger(number) : number >= 0);
  return numbers.every(isRight) ? numbers : undefined;
}

const written = (numbers: number[]) => numbers.join(" ").replaceAll(".", separators().decimal);

interface Props<T> {
  label: string;
  value?: T;
  /** An empty field gives `undefined`. `field` tells this field's typing from another's. */
  onChange(value: T | undefined, field: string): void;
}

export function NumberList({ label, kind, value = [], onChange }: Props<number[]> & { kind: Kind }) {
  const id = useId();
  const { field, wrongText, mistype } = useMistyping(label);
  const [typed, setTyped] = useState("");
  // What was typed stands for as long as it means the value, so that a space can be typed at its end.
  const rightText = numbersIn(typed, kind)?.join() === value.join() ? typed : written(value);
  const type = (text: string) => {
    const numbers = numbersIn(text, kind);
    setTyped(text);
    if (numbers) onChange(numbers.length > 0 ? numbers : undefined, field);
    else mistype(text);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        inputMode={kind === "amount" ? "decimal" : "text"}
        autocomplete="off"
        value={wrongText ?? rightText}
        aria-invalid={wrongText !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <span id={`${id}-problem`} class="problem" role="alert">
        {wrongText !== undefined && words.editor.wanted[kind]()}
      </span>
    </div>
  );
}

export function Amount({ label, value, onChange }: Props<number>) {
  return (
    <NumberList
      label={label}
      kind="amount"
      value={value === undefined ? [] : [value]}
      onChange={(amounts, field) => onChange(amounts?.[0], field)}
    />
  );
}
