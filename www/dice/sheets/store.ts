// The sheet under test, how it is read, and the only ways to change either.

import { batch, computed, signal } from "@preact/signals";
import { readText } from "../../files/transfer";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { Job } from "../../worker/job";
import { asFailure, type Failure } from "../../worker/protocol";
import { Thread } from "../../worker/thread";
import type { Layout, Role, Split } from "./count";
import { dice } from "./taps";

export type Source = "taps" | "sheet";

export const PAGE_ROWS = 50;
const MOST_MEGABYTES = 10;
/** A text box with more than this in it is slow. */
const MOST_EDITABLE_CHARACTERS = 20_000;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
const FIRST_WINDOW = { first: 0, size: PAGE_ROWS, onlyOmitted: false };

const chosenSource = signal<Source>("taps");
const content = signal<{ text: string; fileName?: string }>({ text: "" });
const failedLoad = signal<Failure>();
/** What the user has chosen, which holds only for the text and dice that it was chosen for. */
const choices = signal<{ text: string; dice: string; layout?: Layout; window: typeof FIRST_WINDOW }>();

export const source = computed(() => chosenSource.value);
export const text = computed(() => content.value.text);
export const fileName = computed(() => content.value.fileName);
export const loadFailure = computed(() => failedLoad.value);
export const isEditable = (text: string): boolean => text.length <= MOST_EDITABLE_CHARACTERS;

const isInPlay = (asked?: { text: string; dice: string }) => asked?.text === text.value && asked.dice === dice.value;
const inForce = computed(() => (isInPlay(choices.value) ? choices.value : undefined));
export const chosenLayout = computed(() => inForce.value?.layout);
export const shownRows = computed(() => inForce.value?.window ?? FIRST_WINDOW);

const thread = new Thread();
export const tappable = new Job("tappable", () => dice.value, thread);
export const sheet = new Job(
  "sheet",
  () => {
    if (!text.value.trim() || !tappable.current.value) return undefined;
    return { text: text.value, dice: dice.value, layout: chosenLayout.value, window: shownRows.value };
  },
  thread,
);

/** Whether the latest answer is of this text and these dice, if perhaps of other rows or another layout. */
export const isSameSheet = computed(() => isInPlay(sheet.answer.value?.question));
export const isSameLayout = computed(() => {
  const asked = sheet.answer.value?.question.layout;
  return isSameSheet.value && JSON.stringify(asked) === JSON.stringify(chosenLayout.value);
});

export function setSource(source: Source): void {
  chosenSource.value = source;
}

export function setText(text: string, fileName?: string): void {
  batch(() => {
    content.value = { text, fileName };
    failedLoad.value = undefined;
  });
}

function replaceText(text: string, notice: string, fileName?: string): void {
  const before = content.peek();
  setText(text, fileName);
  if (before.text.trim())
    notify(notice, { undo: () => setText(before.text, before.fileName), about: () => content.value });
}

export const clearSheet = (): void => replaceText("", words.sheets.cleared);

export function pasteWhole(text: string): void {
  if (text.length > MOST_MEGABYTES * 2 ** 20) failedLoad.value = { message: words.sheets.notPasted(MOST_MEGABYTES) };
  else replaceText(text, words.sheets.replaced);
}

export async function loadFile(file: File): Promise<void> {
  const say = words.sheets;
  try {
    if (WORKBOOK.test(file.name)) throw new Error(say.workbook);
    const text = await readText(file, MOST_MEGABYTES);
    if (!text.trim()) throw new Error(say.empty);
    replaceText(text, say.replaced, file.name);
  } catch (error) {
    failedLoad.value = { message: say.notLoaded(file.name, asFailure(error).message) };
  }
}

function choose(changes: { layout?: Layout; window?: typeof FIRST_WINDOW }): void {
  const current = { text: text.peek(), dice: dice.peek(), layout: chosenLayout.peek(), window: shownRows.peek() };
  choices.value = { ...current, ...changes };
}

export const showRows = (first: number, onlyOmitted: boolean): void =>
  choose({ window: { first, size: PAGE_ROWS, onlyOmitted } });

export function chooseLayout(layout: Layout): void {
  const { first, onlyOmitted } = shownRows.peek();
  // The list of omitted rows may shrink under its page.
  choose({ layout, window: { first: onlyOmitted ? 0 : first, size: PAGE_ROWS, onlyOmitted } });
}

/** The split that a change of roles calls for. Dice are pooled only on request. */
function splitAfter(layout: Layout, roles: Role[]): Split {
  const tested = (roles: Role[]) => roles.filter((role) => role === "throws" || role === "count").length;
  if (roles.includes("name")) return "names";
  if (tested(layout.roles) === 1 && tested(roles) > 1) return "columns";
  return layout.split === "names" ? "columns" : layout.split;
}

export function setRole(layout: Layout, column: number, role: Role): void {
  const others = layout.roles.map((other) => (role === "name" && other === "name" ? "ignored" : other));
  const roles = others.with(column, role);
  chooseLayout({ ...layout, roles, split: splitAfter(layout, roles) });
}

export function setCounted(layout: Layout, row: number, isCounted: boolean): void {
  chooseLayout({ ...layout, overrides: { ...layout.overrides, [row]: isCounted } });
}
