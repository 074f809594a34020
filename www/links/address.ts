// Keeps the address and the settings in step, both ways.

import { batch, effect, type Signal } from "@preact/signals";
import { checkBoard } from "longrun";
import { notify } from "../ui/notices";
import { asFailure } from "../worker/protocol";
import { decode, encode } from "./codec";
import { asPlayed, defaults, type Settings, settings, type View, view } from "./settings";

/** Changes closer together than this make one step for Back. */
const SETTLE_MILLISECONDS = 500;

/** What the address holds now. Settings that came from it are not written back to it. */
let written: Settings<View> | undefined;
let timer: number | undefined;

/** Views add a test for settings that are half-made, and would not open again. */
export const isUnfinished: Partial<Record<View, () => boolean>> = {};

export const cameFromLink = (current: Settings<View>): boolean => current === written;

export function openDefault(name: View, why: string): void {
  notify(`${why}, so this is the default view.`);
  show(name, defaults(name));
}

function show(name: View, opened: Settings<View>): void {
  written = opened;
  batch(() => {
    (settings[name] as Signal<Settings<View>>).value = opened;
    view.value = name;
  });
}

async function read(): Promise<void> {
  clearTimeout(timer);
  try {
    const [name, opened] = await decode(location.hash);
    if ("file" in opened && opened.file !== undefined) checkBoard(asPlayed(opened.file, opened));
    show(name, opened);
  } catch (error) {
    const { code, message } = asFailure(error);
    openDefault("board", code ? `That link is damaged (${message})` : message);
  }
}

/** Brings the address up to date, and says whether it now holds the settings. */
export async function write(): Promise<boolean> {
  clearTimeout(timer);
  const [name, current] = [view.peek(), settings[view.peek()].peek()];
  const fragment = isUnfinished[name]?.() ? undefined : await encode(name, current);
  if (fragment && fragment !== location.hash) history.pushState(null, "", fragment);
  if (fragment) written = undefined;
  return fragment !== undefined;
}

export async function openView(name: View): Promise<void> {
  if (timer !== undefined && written !== settings[view.peek()].peek()) await write();
  view.value = name;
  await write();
}

export async function followAddress(): Promise<void> {
  await read();
  addEventListener("popstate", read);
  effect(() => {
    clearTimeout(timer);
    timer = settings[view.value].value === written ? undefined : window.setTimeout(write, SETTLE_MILLISECONDS);
  });
}
