// The comparisons and programs saved in this browser.

import { computed } from "@preact/signals";
import { change } from "../../links/settings";
import { collections } from "../../storage/collection";
import { newId, type Stored } from "../../storage/records";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { type Draft, discard, drafts, keep, putBack } from "../../workbench/drafts";
import { inView, offerBack, take } from "../../workbench/hand";
import { isSame, readWork } from "../../workbench/work";

export type Saved = Stored<"comparisons">;

export const collection = collections.comparisons;

/** Those of the question in view. Any that names no question is among the comparisons, where it can be deleted. */
export const saved = computed(() => {
  const isProgram = inView.value.question === "anydice";
  return collection.records.value.filter(({ settings }) => (settings.question === "anydice") === isProgram);
});

export const unsaved = computed(() =>
  drafts.value.filter(
    ({ work, isUnsaved }) => isUnsaved && work.question === inView.value.question && !isSame(work, inView.value),
  ),
);

/** Replaces no saved work but `replaced`. Gives whatever else already has the name, for the user to decide. */
export async function save(name: string, replaced?: Saved): Promise<Saved | undefined> {
  const from = inView.peek();
  const work = { ...from, name };
  await collection.load();
  const namesake = replaced ?? saved.peek().find((record) => record.name === name);
  const theirs = readWork(namesake?.settings);
  if (namesake && !replaced && !(theirs && isSame(theirs, work))) return namesake;
  const { status, record } = await collection.save({ id: newId(), ...namesake, name, settings: work });
  if (status === "conflict") return record;
  if (isSame(from, inView.peek())) {
    change("compare", { name });
    keep(work, { isUnsaved: status !== "stored", from });
  }
  const say = words.compare.library;
  notify(status === "stored" ? say.saved(name) : say.notSaved(name), { about: () => inView.value });
}

export function openSaved({ name, settings }: Saved): void {
  const work = readWork(settings);
  if (work) offerBack(take(work));
  else notify(words.compare.library.isDamaged(name));
}

export async function deleteSaved(record: Saved): Promise<void> {
  const say = words.compare.library;
  if (await collection.remove([record])) {
    notify(say.deleted(record.name), {
      undo: () => void collection.put([record]),
      about: () => collection.records.value,
    });
  } else notify(say.notDeleted(record.name));
}

export function deleteDraft(draft: Draft, name: string): void {
  discard(draft);
  notify(words.compare.library.deleted(name), { undo: () => putBack(draft), about: () => drafts.value });
}
