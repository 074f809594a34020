// The boards saved in this browser.

import { computed } from "@preact/signals";
import type { BoardFile } from "longrun";
import { newestFormat } from "#page";
import { collections } from "../../storage/collection";
import { newId, type Stored } from "../../storage/records";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { edit, markSaved, openBoard } from "./actions";
import { undo } from "./changes";
import { asText, type Draft, drafts, keepDraft, replaceDraft } from "./drafts";
import { board, gameKey, isEditable, playedFile } from "./game";
import { boardName } from "./naming";

type Saved = Stored<"boards">;

const collection = collections.boards;

export const savedBoards = collection.records;
export const loadSavedBoards = (): void => void collection.load();

/** The saved board that is the very one in view. */
export const savedTwin = computed(() => {
  const text = playedFile.value && savedBoards.value.length > 0 ? asText(playedFile.value) : undefined;
  return savedBoards.value.find((saved) => asText(saved.board) === text);
});

/** The drafts that are neither in view nor among the saved. */
export const draftsAside = computed(() => {
  if (drafts.value.length === 0) return [];
  const files = [playedFile.value, ...savedBoards.value.map((saved) => saved.board)];
  const listed = files.map((file) => file && asText(file));
  return drafts.value.filter((draft) => !listed.includes(asText(draft.board)));
});

function withUnusedName(file: BoardFile): BoardFile {
  const taken = new Set(savedBoards.value.map((saved) => boardName(saved.board)));
  let name = boardName(file);
  for (let copy = 2; taken.has(name); copy++) name = words.board.numberedCopy(boardName(file), copy);
  return name === boardName(file) ? file : { ...file, name };
}

/** The board as it was last opened. Until it is edited, replacing it loses nothing. */
let untouched: string | undefined;

/** Puts another board in view. If unsaved edits go, it says so, and offers them back until the next change. */
export function replaceBoard(openOther: () => void): void {
  const left = board.value.file && !savedTwin.value ? playedFile.value : undefined;
  const isWorkLeft = left && asText(left) !== untouched;
  const keyBefore = gameKey.value;
  openOther();
  if (gameKey.value === keyBefore) return;
  untouched = playedFile.value && asText(playedFile.value);
  if (isWorkLeft) notify(words.board.leftUnsaved(boardName(left)), { undo, about: () => gameKey.value });
}

export function openSaved(saved: Saved | Draft): void {
  if (isEditable(saved.board)) replaceBoard(() => openBoard(saved.board, saved));
  else notify(words.board.savedIsDamaged(boardName(saved.board)));
}

/** Stores the board in view under this id, and takes the revision that it gets. */
async function saveAs(record: Saved) {
  const saving = await collection.save(record);
  if (saving.status !== "conflict") markSaved(record.id, saving.record.revision);
  if (saving.status === "stored") {
    replaceDraft(record.board);
    // Undoing a save leaves the board in view unsaved.
    keepDraft();
  }
  return saving;
}

function saveAsNew(file: BoardFile) {
  const named = withUnusedName(file);
  if (named !== file || !board.value.file) edit(named, { kind: "cosmetic" });
  return saveAs({ id: newId(), board: { ...named, format: newestFormat() } });
}

/** The saved board that the one in view takes the place of: the one that it came from, unless it has been renamed. */
function replacedBy(file: BoardFile): Saved | undefined {
  const { savedAs, revision } = board.value;
  const origin = savedBoards.value.find(({ id }) => id === savedAs);
  return origin && origin.board.name === file.name ? { ...origin, revision } : undefined;
}

/** What another tab has saved meanwhile is never replaced: this one is then saved beside it. */
export async function saveBoard(): Promise<void> {
  await collection.load();
  const said = words.board;
  const [file, twin] = [playedFile.value, savedTwin.value];
  if (!file) return;
  const replaced = twin ?? replacedBy(file);
  const replacing = replaced && (await saveAs({ ...replaced, board: { ...file, format: newestFormat() } }));
  const isConflict = replacing?.status === "conflict";
  const { status, record } = replacing && !isConflict ? replacing : await saveAsNew(file);
  const name = boardName(record.board);
  const restore = replaced && !twin ? () => void saveAs({ ...replaced, revision: record.revision }) : undefined;
  if (status === "waiting") notify(said.notSaved(name));
  else if (isConflict) notify(said.savedBeside(boardName(file), name), { about: () => gameKey.value, isLasting: true });
  else notify(said.saved(name), { undo: restore, about: () => savedTwin.value?.id });
}

export async function deleteSaved(saved: Saved): Promise<void> {
  const name = boardName(saved.board);
  const isRemoved = await collection.remove([saved]);
  // The board in view may now be its only copy.
  untouched = undefined;
  keepDraft();
  if (isRemoved) notify(words.board.deleted(name), { undo: () => void collection.put([saved]) });
  else notify(words.board.notDeleted(name));
}
