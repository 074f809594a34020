import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readingThread } from "../../history/observed";
import { Editor } from "../../ui/editor";
import { TextField } from "../../ui/fields";
import { Problem } from "../../ui/parts";
import { words } from "../../words";
import { asFailure, type Failure } from "../../worker/protocol";
import { type Draft, namesakeOf, saveRoll, sets } from "../store/saved";
import { useKeptByDone } from "./done";

function SetField({ value, onChange }: { value: string; onChange(set: string): void }) {
  const say = words.dice.saved;
  const list = useId();
  return (
    <label class="field">
      {say.setField}
      <input
        list={list}
        value={value}
        placeholder={say.exampleSet}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={list}>{sets.value.map((set) => set && <option key={set} value={set} />)}</datalist>
    </label>
  );
}

/** Saves a new roll, whose text is the line's, or edits one that has an id. */
export function RollForm({ start, onClose }: { start: Draft; onClose(): void }) {
  const say = words.dice.saved;
  const [changes, setChanges] = useState<Partial<Draft>>({});
  const [refused, setRefused] = useState<{ text: string; failure: Failure }>();
  const form = useRef<HTMLFormElement>(null);
  const isSaving = useRef(false);
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const draft = { ...start, ...changes };
  const edit = (more: Partial<Draft>) => setChanges((before) => ({ ...before, ...more }));
  const failure = refused?.text === draft.text ? refused.failure : undefined;
  const namesake = namesakeOf(draft);

  const isReadable = async () => {
    const reading = await readingThread.call("readLine", draft.text).catch((error) => ({ failure: asFailure(error) }));
    if (reading.failure) setRefused({ text: draft.text, failure: reading.failure });
    return !reading.failure;
  };
  const keepIfNameIsFree = () => {
    const isFree = !namesakeOf(draft);
    if (isFree) void saveRoll(draft);
    return isFree;
  };
  const save = async (event: Event) => {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    const canSave = await isReadable();
    isSaving.current = false;
    // The form may have been cancelled meanwhile.
    if (!canSave || !form.current) return;
    void saveRoll(draft);
    onClose();
  };
  useKeptByDone({
    isChanged: draft.name !== start.name || draft.text !== start.text || draft.set !== start.set,
    // Only the form's own button replaces another roll.
    isSound: () => !namesake && isReadable(),
    keep: keepIfNameIsFree,
    element: form,
  });
  return (
    <form ref={form} class="roll-form" onSubmit={save} onKeyDown={(event) => event.key === "Escape" && onClose()}>
      <TextField
        label={say.name}
        placeholder={say.exampleName}
        value={draft.name}
        onChange={(name) => edit({ name })}
      />
      <SetField value={draft.set} onChange={(set) => edit({ set })} />
      {start.id !== undefined && (
        <Editor
          label={say.dice}
          text={draft.text}
          isInvalid={!!failure}
          fault={failure?.span}
          onChange={(text) => edit({ text })}
          onEnter={() => form.current?.requestSubmit()}
        />
      )}
      <Problem failure={failure} onSuggestion={start.id === undefined ? undefined : (text) => edit({ text })} />
      {namesake && <p role="alert">{say.inUse(namesake.name, namesake.text)}</p>}
      <div class="row">
        <button type="submit" class="primary">
          {namesake ? say.replace : say.save}
        </button>
        <button type="button" class="quiet" onClick={onClose}>
          {words.common.cancel}
        </button>
      </div>
    </form>
  );
}
