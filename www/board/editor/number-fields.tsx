// Numbers of the game that may be left out, be fractions, or come as a list.

import { useId, useState } from "preact/hooks";
import { words } from "../../words";
import { useMistyping } from "../game-number";

/** What a field takes, as the key of the sentence that asks for it. */
type Kind = keyof typeof words.board.editor.wanted;

const AMOUNT = /^\d{1,12}(\.\d+)?$/;
const WHOLE = /^-?\d{1,9}$/;
const PATTERNS: Record<Kind, RegExp> = { amount: AMOUNT, amounts: AMOUNT, wholes: WHOLE };

/** A comma between digits could be a decimal comma, a thousands mark or a separator, so it is refused. */
function numbersIn(text: string, kind: Kind): number[] | undefined {
  const parts = text.split(/,?\s+|,$/).filter(Boolean);
  const isRight = parts.every((part) => PATTERNS[kind].test(part)) && (kind !== "amount" || parts.length < 2);
  return isRight ? parts.map(Number) : undefined;
}

interface Props<T> {
  label: string;
  value?: T;
  /** An empty field gives `undefined`. `field` tells this field's typing from another's. */
  onChange(value: T | undefined, field: string): void;
}

export function NumberList({ label, kind, value = [], onChange }: Props<number[]> & { kind: Kind }) {
  const id = useId();
  const { field, wrongText, mistype } = useMistyping();
  const [typed, setTyped] = useState("");
  // What was typed stands for as long as it means the value, so that a space or a point can be typed at its end.
  const rightText = numbersIn(typed, kind)?.join() === value.join() ? typed : value.join(" ");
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
        autocomplete="off"
        value={wrongText ?? rightText}
        aria-invalid={wrongText !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <span id={`${id}-problem`} class="problem" role="alert">
        {wrongText !== undefined && words.board.editor.wanted[kind]}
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
