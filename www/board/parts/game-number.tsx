import { useEffect, useId } from "preact/hooks";
import { NumberField } from "../../ui/fields";
import { dropMistyped, mistype } from "../store/changes";
import { mistyped } from "../store/game";

interface Props {
  label: string;
  value?: number;
  min: number;
  max: number;
  /** `field` tells this field's typing from another's. */
  onChange(value: number, field: string): void;
}

/** Wrong text puts the answers out of date, for as long as its field is there to say why. */
export function useMistyping(label: string) {
  const field = useId();
  const dropOwn = () => {
    if (mistyped.peek()?.field === field) dropMistyped();
  };
  useEffect(() => dropOwn, []);
  const wrongText = mistyped.value?.field === field ? mistyped.value.text : undefined;
  return { field, wrongText, mistype: (text: string) => mistype({ field, label, text }) };
}

/** A whole number of the game. */
export function GameNumber({ value, onChange, ...rest }: Props) {
  const { field, wrongText, mistype } = useMistyping(rest.label);
  return (
    <NumberField
      {...rest}
      value={wrongText ?? value}
      onChange={(typed) => (typeof typed === "string" ? mistype(typed) : onChange(typed, field))}
    />
  );
}
