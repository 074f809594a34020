import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { exportFile, importFailure, importFile } from "../../history/store";
import { Troubles } from "../../history/troubles";
import { firstClickOnly } from "../../ui/clicks";
import { FileButton, TextField } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { Disclosure, Problem } from "../../ui/parts";
import { words } from "../../words";
import { dateFormat } from "../../words/format";
import type { Draft } from "../../workbench/drafts";
import { inView, resume, setAside, show } from "../../workbench/hand";
import type { Work } from "../../workbench/work";
import { collection, deleteDraft, deleteSaved, openSaved, type Saved, save, saved, unsaved } from "./store";

const MOST_IN_A_NAME = 40;
const BLANK = {
  entries: { question: "entries", entries: [{ name: "", text: "d20" }] },
  anydice: { question: "anydice", program: { text: "" } },
} satisfies Record<string, Work>;

type Kind = keyof typeof BLANK;

const when = dateFormat({ dateStyle: "medium", timeStyle: "short" });

/** Work that has no name goes by how it starts. */
function nameOf({ name, entries, program }: Work): string {
  const start = program?.text ?? entries?.map((entry) => entry.name.trim() || entry.text).join(", ") ?? "";
  return name || start.trim().replace(/\s+/g, " ").slice(0, MOST_IN_A_NAME) || "…";
}

export function SetAside() {
  const draft = setAside.value;
  if (!draft) return null;
  return (
    <p class="caution row spread">
      <span>{words.compare.library.setAside}</span>
      <button type="button" onClick={() => resume(draft)}>
        {words.compare.library.goBack}
      </button>
    </p>
  );
}

function SaveForm({ question }: { question: Kind }) {
  const say = words.compare.library;
  const work = inView.value;
  const [typed, setTyped] = useState<string>();
  const [namesake, setNamesake] = useState<Saved>();
  const name = (typed ?? work.name)?.trim() || nameOf({ ...work, name: "" });
  useLayoutEffect(() => setTyped(undefined), [work.name]);
  useLayoutEffect(() => setNamesake(undefined), [work, typed]);
  const submit = async (event: Event) => {
    event.preventDefault();
    setNamesake(await save(name));
  };
  return (
    <>
      <form class="row bottom" onSubmit={submit}>
        <TextField label={say.name[question]} value={typed ?? work.name ?? ""} placeholder={name} onChange={setTyped} />
        <button type="submit" class="primary">
          {say.save}
        </button>
        <button type="button" onClick={() => show(BLANK[question])}>
          {words.compare.examples.blank}
        </button>
      </form>
      {namesake && (
        <p class="caution row spread" role="alert">
          <span>{say.inUse(namesake.name)}</span>
          <button type="button" onClick={async () => setNamesake(await save(namesake.name, namesake))}>
            {say.replace}
          </button>
        </p>
      )}
    </>
  );
}

function Item({ name, hint, onOpen, onDelete }: { name: string; hint?: string; onOpen(): void; onDelete(): void }) {
  const say = words.compare.library;
  return (
    <li>
      <button type="button" aria-label={say.open(name)} onClick={firstClickOnly(onOpen)}>
        {name}
      </button>
      <small class="muted">{hint}</small>
      <IconButton icon="close" label={say.delete(name)} onClick={firstClickOnly(onDelete)} />
    </li>
  );
}

function DraftItem({ draft }: { draft: Draft }) {
  const name = nameOf(draft.work);
  const hint = when.value.format(draft.time);
  return <Item name={name} hint={hint} onOpen={() => resume(draft)} onDelete={() => deleteDraft(draft, name)} />;
}

function Lists() {
  const say = words.compare.library;
  useEffect(() => void collection.load(), []);
  const savedItems = saved.value.map((record) => (
    <Item key={record.id} name={record.name} onOpen={() => openSaved(record)} onDelete={() => deleteSaved(record)} />
  ));
  const draftItems = unsaved.value.map((draft, index) => <DraftItem key={index} draft={draft} />);
  return Object.entries({ [say.savedList]: savedItems, [say.unsavedList]: draftItems }).map(
    ([title, items]) =>
      items.length > 0 && (
        <div key={title} class="tight">
          <h3>{title}</h3>
          <ul class="works">{items}</ul>
        </div>
      ),
  );
}

/** The same file as the history's, which holds all saved work. */
function Backup() {
  const say = words.history.backup;
  return (
    <>
      <div class="row">
        {collection.records.value.length > 0 && (
          <button type="button" onClick={() => exportFile("json")}>
            {say.export}
          </button>
        )}
        <FileButton accept=".json,application/json" onFile={importFile}>
          {say.import}
        </FileButton>
      </div>
      <Problem failure={importFailure.value} />
    </>
  );
}

export function Library({ question }: { question: Kind }) {
  return (
    <Disclosure title={words.compare.library.title} hint={inView.value.name}>
      <SaveForm question={question} />
      <Troubles of={[collection]} />
      <Lists />
      <Backup />
    </Disclosure>
  );
}
