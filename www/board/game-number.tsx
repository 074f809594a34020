import { useEffect, useId } from "preact/hooks";
import { NumberField } from "../ui/fields";
import { forgetMistyped, mistype, mistyped } from "./store/game";

interface Props {
  label: string;
  value?: number;
  min: number;
  max: number;
  /** `field` tells this field's typing from another's. */
  onChange(value: number, field: string): void;
}

/** Wrong text puts the answers out of date, for as long as its field is there to say why. */
export function useMistyping() {
  const field = useId();
  const forgetOwn = () => {
    if (mistyped.peek()?.field === field) forgetMistyped();
  };
  useEffect(() => forgetOwn, []);
  const wrongText = mistyped.value?.field === field ? mistyped.value.text : undefined;
  return { field, wrongText, mistype: (text: string) => mistype(field, text) };
}

/** A whole number of the game. */
export function GameNumber({ value, onChange, ...rest }: Props) {
  const { field, wrongText, mistype } = useMistyping();
  return (
    <NumberField
      {...rest}
      value={wrongText ?? value}
      onChange={(typed) => (typeof typed === "string" ? mistype(typed) : onChange(typed, field))}
    />
  );
}
