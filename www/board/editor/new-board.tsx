import type { BoardFile } from "longrun";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NumberField, Segmented, type Typed } from "../../ui/fields";
import { words } from "../../words";
import { SQUARES } from "../store/game";
import { blankBoard, type Shape } from "./edits";

const USUAL_SQUARES = 30;

interface Props {
  onStart(file: BoardFile): void;
  onCancel(): void;
}

/** Asks what a blank board is to be. */
export function NewBoard({ onStart, onCancel }: Props) {
  const said = words.editor;
  const form = useRef<HTMLFormElement>(null);
  const [shape, setShape] = useState<Shape>("race");
  const [squares, setSquares] = useState<Typed>(USUAL_SQUARES);
  const focusOn = (selector: string) => form.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => {
    focusOn(":checked");
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (typeof squares === "number") onStart(blankBoard(shape, squares));
    else focusOn('[aria-invalid="true"]');
  };
  return (
    <form class="stack card" aria-label={said.startBlank} ref={form} onSubmit={submit}>
      <Segmented
        label={said.newShape}
        value={shape}
        choices={[
          ["race", said.newShapes.race],
          ["loop", said.newShapes.loop],
        ]}
        onChange={setShape}
      />
      <NumberField label={said.newSize} value={squares} {...SQUARES} onChange={setSquares} />
      <div class="row">
        <button type="submit" class="primary">
          {said.create}
        </button>
        <button type="button" onClick={onCancel}>
          {said.cancel}
        </button>
      </div>
    </form>
  );
}
