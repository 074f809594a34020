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

/** A number of the game. Wrong text puts the answers out of date, for as long as the field is there to say why. */
export function GameNumber({ value, onChange, ...rest }: Props) {
  const field = useId();
  const forgetOwn = () => {
    if (mistyped.peek()?.field === field) forgetMistyped();
  };
  useEffect(() => forgetOwn, []);
  return (
    <NumberField
      {...rest}
      value={mistyped.value?.field === field ? mistyped.value.text : value}
      onChange={(typed) => (typeof typed === "string" ? mistype(field, typed) : onChange(typed, field))}
    />
  );
}
