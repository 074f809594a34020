// The sheet under test, how it is read, and the only ways to change either.

import { batch, computed, signal } from "@preact/signals";
import type { Worksheet } from "../sheets/file";
import type { Layout, Role, Split } from "../sheets/layout";
import { remember, remembered } from "../storage/preferences";
import { notify } from "../ui/notices";
import { readBytes } from "../ui/open-file";
import { words } from "../words";
import { Job } from "../worker/job";
import { asFailure, type Failure } from "../worker/protocol";
import { Thread } from "../worker/thread";
import { dice, diceThread, tappable } from "./taps";

interface Content {
  text: string;
  /** What it was loaded from, unless it has been edited since. */
  file?: { name: string; worksheets: Worksheet[]; shown: number };
}

export const PAGE_ROWS = 50;
const KEY = "longrun-sheet";
const MOST_MEGABYTES = 10;
/** A text box with more than this in it is slow. */
const MOST_EDITABLE_CHARACTERS = 20_000;
const FIRST_WINDOW = { first: 0, size: PAGE_ROWS, onlyOmitted: false };

const content = signal<Content>({ text: remembered(KEY) ?? "" });
const failedLoad = signal<Failure>();
/** The worker that is opening a file. */
const opener = signal<Thread>();
/** What the user has chosen, which holds only for the text and dice that it was chosen for. */
const choices = signal<{ text: string; dice: string; layout?: Layout; window: typeof FIRST_WINDOW }>();

export const text = computed(() => content.value.text);
export const file = computed(() => content.value.file);
export const loadFailure = computed(() => failedLoad.value);
export const isEditable = (text: string): boolean => text.length <= MOST_EDITABLE_CHARACTERS;
export const isUnstored = computed(() => isEditable(text.value) && text.value !== (remembered(KEY) ?? ""));

// Follows other tabs, so that this one never writes over their throws. A sheet that was not stored stays.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === KEY && text.peek() === (oldValue ?? "")) content.value = { text: newValue ?? "" };
});

/** After another file was picked, a verdict on the earlier sheet would be taken for that file's. */
export const isSetAside = computed(() => opener.value !== undefined || failedLoad.value !== undefined);

const isInPlay = (asked?: { text: string; dice: string }) => asked?.text === text.value && asked.dice === dice.value;
const inForce = computed(() => (isInPlay(choices.value) ? choices.value : undefined));
export const chosenLayout = computed(() => inForce.value?.layout);
export const shownRows = computed(() => inForce.value?.window ?? FIRST_WINDOW);

export const sheet = new Job(
  "sheet",
  () => {
    if (!text.value.trim() || !tappable.current.value) return undefined;
    return { text: text.value, dice: dice.value, layout: chosenLayout.value, window: shownRows.value };
  },
  diceThread,
);

/** Whether the latest answer is of this text and these dice, if perhaps of other rows or another layout. */
export const isSameSheet = computed(() => isInPlay(sheet.answer.value?.question));
export const isSameLayout = computed(() => {
  const asked = sheet.answer.value?.question.layout;
  return isSameSheet.value && JSON.stringify(asked) === JSON.stringify(chosenLayout.value);
});

/** Ends any load, failed or under way, so that the sheet in hand is tested. */
export function endLoad(): void {
  opener.peek()?.cancel();
  opener.value = undefined;
  failedLoad.value = undefined;
}

export const loading = { progress: computed(() => (opener.value ? 0 : undefined)), cancel: endLoad };

function setContent(next: Content): void {
  // A longer sheet was not typed here, so it is held elsewhere.
  if (isEditable(next.text)) remember(KEY, next.text);
  batch(() => {
    content.value = next;
    endLoad();
  });
}

function replace(next: Content, notice: string): void {
  const before = content.peek();
  setContent(next);
  if (before.text.trim()) notify(notice, { undo: () => setContent(before), about: () => content.value });
}

export const setText = (text: string): void => setContent({ text });
export const clearSheet = (): void => replace({ text: "" }, words.sheets.cleared);

export function pasteWhole(text: string): void {
  if (text.length > MOST_MEGABYTES * 2 ** 20) failedLoad.value = { message: words.sheets.notPasted(MOST_MEGABYTES) };
  else replace({ text }, words.sheets.replaced);
}

export function showWorksheet(shown: number): void {
  const { file } = content.peek();
  if (file) setContent({ text: file.worksheets[shown].text, file: { ...file, shown } });
}

async function open(file: File, thread: Thread): Promise<Content> {
  const bytes = await readBytes(file, MOST_MEGABYTES);
  const opened = await thread.call("openSheets", { name: file.name, bytes }).finally(() => thread.cancel());
  if ("refusal" in opened) throw new Error(words.sheets.refusals[opened.refusal]);
  const { worksheets } = opened;
  return { text: worksheets[0].text, file: { name: file.name, worksheets, shown: 0 } };
}

export async function loadFile(file: File): Promise<void> {
  const thread = new Thread();
  endLoad();
  opener.value = thread;
  const [opened] = await Promise.allSettled([open(file, thread)]);
  if (opener.peek() !== thread) return;
  if (opened.status === "fulfilled") {
    replace(opened.value, words.sheets.replaced);
    return;
  }
  endLoad();
  failedLoad.value = { message: words.sheets.notLoaded(file.name, asFailure(opened.reason).message) };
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
