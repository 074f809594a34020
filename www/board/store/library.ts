// The boards saved in this browser.

import { computed } from "@preact/signals";
import type { BoardFile } from "longrun";
import { collections } from "../../storage/collection";
import { newId, type Stored } from "../../storage/records";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { boardName } from "../naming";
import { edit, markSaved, openBoard } from "./actions";
import { board, isEditable, playedFile } from "./game";

type Saved = Stored<"boards">;

const collection = collections.boards;

export const savedBoards = collection.records;
export const loadSavedBoards = (): void => void collection.load();

const asText = (file: BoardFile) => JSON.stringify({ ...file, rules: file.rules ?? {} }, inKeyOrder);

function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The saved board that is the very one in view. */
export const savedTwin = computed(() => {
  const text = playedFile.value && savedBoards.value.length > 0 ? asText(playedFile.value) : undefined;
  return savedBoards.value.find((saved) => asText(saved.board) === text);
});

function withUnusedName(file: BoardFile): BoardFile {
  const taken = new Set(savedBoards.value.map((saved) => boardName(saved.board)));
  let name = boardName(file);
  for (let copy = 2; taken.has(name); copy++) name = words.board.numberedCopy(boardName(file), copy);
  return name === boardName(file) ? file : { ...file, name };
}

/** Replaces only the saved board that this one was opened from or saved as, and only under the same name. */
export async function saveBoard(): Promise<void> {
  await collection.load();
  const file = playedFile.value;
  if (!file) return;
  const origin = savedBoards.value.find(({ id }) => id === board.value.savedAs);
  const replaced = savedTwin.value ?? (origin?.board.name === file.name ? origin : undefined);
  const record = replaced ? { id: replaced.id, board: file } : { id: newId(), board: withUnusedName(file) };
  const undo = replaced && !savedTwin.value ? () => void collection.put([replaced]) : undefined;
  if (record.board !== file || !board.value.file) edit(record.board, { kind: "cosmetic" });
  markSaved(record.id);
  const name = boardName(record.board);
  if (await collection.put([record])) notify(words.board.saved(name), { undo });
  else notify(words.board.notSaved(name));
}

export function openSaved({ id, board }: Saved): void {
  if (isEditable(board)) openBoard(board, id);
  else notify(words.board.savedIsDamaged(boardName(board)));
}

export async function deleteSaved(saved: Saved): Promise<void> {
  const name = boardName(saved.board);
  if (await collection.remove([saved])) notify(words.board.deleted(name), { undo: () => void collection.put([saved]) });
  else notify(words.board.notDeleted(name));
}
