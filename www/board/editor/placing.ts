// Placing a jump by pressing its two ends.

import { computed, signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import { chooseSquare, edit } from "../store/actions";
import { gameKey } from "../store/game";
import { isFinish } from "../store/naming";
import { withSquare } from "./edits";

const begun = signal<{ from?: number; gameKey: string }>();

/** The jump being placed, with its start once that is chosen. Any change to the game ends it. */
export const placing = computed(() => (begun.value?.gameKey === gameKey.value ? begun.value : undefined));

export function startPlacing(from?: number): void {
  begun.value = { from, gameKey: gameKey.value };
  announce(from === undefined ? words.editor.pressStart : words.editor.pressEnd(from));
}

export function stopPlacing(): void {
  begun.value = undefined;
}

/** Chooses a square, or an end of the jump. Nothing leads away from a finish, and a second press lets a start go. */
export function pressSquare(file: BoardFile, square: number): void {
  const from = placing.value?.from;
  chooseSquare(square);
  if (!placing.value) return;
  if (from === undefined) startPlacing(isFinish(file, square) ? undefined : square);
  else if (from === square) startPlacing();
  else {
    stopPlacing();
    edit(withSquare(file, from, { move: { to: square }, draw: undefined }), { square: from });
    announce(words.editor.placed(from, square));
  }
}
