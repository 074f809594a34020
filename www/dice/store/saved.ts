// Named rolls.

import { computed, signal } from "@preact/signals";
import { collections } from "../../storage/collection";
import { newId, type Stored } from "../../storage/records";
import { notify } from "../../ui/notices";
import { words } from "../../words";

const typedName = signal<string>();

/** The name being typed, while the form to save or delete is open. */
export const draftName = computed(() => typedName.value);

export function setDraftName(name?: string): void {
  typedName.value = name;
}

async function store(roll: Stored<"saved">): Promise<void> {
  if (!(await collections.saved.put([roll]))) notify(words.dice.saved.refused(roll.name));
}

export function saveRoll(text: string): void {
  void store({ id: newId(), name: typedName.peek()?.trim() || text, text });
  setDraftName(undefined);
}

export async function forgetRoll(roll: Stored<"saved">): Promise<void> {
  if (await collections.saved.remove([roll])) notify(words.dice.saved.deleted(roll.name), { undo: () => store(roll) });
  else notify(words.history.notDeleted);
}
