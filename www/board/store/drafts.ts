// The last few boards that were edited and not saved. These outlast the tab.

import { signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import * as v from "valibot";
import { collections } from "../../storage/collection";
import { remember, remembered } from "../../storage/preferences";
import { board, isEditable, playedFile } from "./game";

const KEY = "longrun-boards";
const MOST_DRAFTS = 3;

/** `id` and `revision` are those of any saved board that it was edited from. */
export interface Draft {
  board: BoardFile;
  id?: string;
  revision?: number;
}

const DRAFT = v.object({
  board: v.custom<BoardFile>((file) => isEditable(file as BoardFile)),
  id: v.optional(v.string()),
  revision: v.optional(v.number()),
});
const STORED = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(DRAFT)), []);

/** The newest first. */
export const drafts = signal<Draft[]>([]);

/** The same for two files that are the same board. */
export const asText = (file: BoardFile): string =>
  JSON.stringify({ ...file, format: undefined, rules: file.rules ?? {} }, inKeyOrder);

function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function loadDrafts(): void {
  drafts.value = v.parse(STORED, remembered(KEY));
}

/** Drops the draft of the `former` file, and puts any `newer` one first. */
export function replaceDraft(former: BoardFile, newer: Draft[] = []): void {
  // Another tab may have added its own.
  loadDrafts();
  const replaced = [former, ...newer.map((draft) => draft.board)].map(asText);
  const others = drafts.peek().filter((draft) => !replaced.includes(asText(draft.board)));
  drafts.value = [...newer, ...others].slice(0, MOST_DRAFTS);
  remember(KEY, JSON.stringify(drafts.peek()));
}

const isSaved = (file: BoardFile): boolean =>
  collections.boards.records.peek().some((saved) => asText(saved.board) === asText(file));

/** Keeps the board in view in place of the version that it was edited `from`. A preset or a saved one needs no keeping. */
export function keepDraft(from = playedFile.value): void {
  const { file, savedAs: id, revision } = board.value;
  const edited = file && playedFile.value;
  if (from) replaceDraft(from, edited && !isSaved(edited) ? [{ board: edited, id, revision }] : []);
}
