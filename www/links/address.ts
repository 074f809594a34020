// Keeps the address and the settings in step, both ways.

import { batch, effect, type Signal } from "@preact/signals";
import { remember, remembered } from "../storage/preferences";
import { endNotice, notify } from "../ui/notices";
import { words } from "../words";
import { failureText } from "../words/core";
import type { Failure } from "../worker/protocol";
import { decode, encode, type Opened, stub } from "./codec";
import { defaults, type Settings, settings, VIEWS, type View, view } from "./settings";
import { keepForTab } from "./tab";

/** Changes closer together than this make one step for Back. */
const SETTLE_MILLISECONDS = 500;

const LAST_VIEW = "longrun-view";

/** Views add a test for settings that are half-made, and would not open again. */
export const isUnfinished: Partial<Record<View, () => boolean>> = {};

/** Settings that came from the address are not written back to it. */
let linked: Settings<View> | undefined;
let timer: number | undefined;
/** Reading and writing both take time. Whichever began last wins. */
let turn = 0;

export const cameFromLink = (current: Settings<View>): boolean => current === linked;

function show(opened: Opened): void {
  linked = opened.settings;
  batch(() => {
    (settings[opened.view] as Signal<Settings<View>>).value = opened.settings;
    view.value = opened.view;
  });
}

function openDefault(why: string): void {
  show({ view: "board", settings: defaults("board") });
  notify(why, { about: () => settings.board.value, isLasting: true });
}

/** Gives up on a link whose board cannot be played, and says why. */
export function refuseLink(failure: Failure): void {
  openDefault(words.common.link.unplayable(failureText(failure)));
}

async function read(): Promise<void> {
  const mine = ++turn;
  clearTimeout(timer);
  const opened = await decode(location.hash || `#/${view.peek()}`);
  const kept: Opened | null = history.state;
  if (mine !== turn) return;
  if (typeof opened !== "string") show(opened);
  else if (kept) show(kept);
  else openDefault(words.common.link[opened]);
}

/** Settings too large for a link stay with this tab's history, under an address that does not pass for a link. */
function keepInTab(opened: Opened): void {
  const step = location.hash === stub(opened.view) ? "replaceState" : "pushState";
  try {
    history[step](opened, "", stub(opened.view));
  } catch {
    // Browsers limit the size of that too.
    history[step](null, "", stub(opened.view));
  }
}

/** Brings the address up to date, and says whether it is a link to the settings. */
export async function write(): Promise<boolean> {
  clearTimeout(timer);
  const opened = { view: view.peek(), settings: settings[view.peek()].peek() };
  if (isUnfinished[opened.view]?.()) return false;
  const mine = ++turn;
  const fragment = await encode(opened);
  if (mine === turn) {
    linked = undefined;
    if (fragment === undefined) keepInTab(opened);
    else if (fragment !== location.hash) history.pushState(null, "", fragment);
  }
  return fragment !== undefined;
}

export async function openView(name: View): Promise<void> {
  if (timer !== undefined && !cameFromLink(settings[view.peek()].peek())) await write();
  endNotice();
  view.value = name;
  await write();
}

const lastView = (): View => VIEWS.find((name) => name === remembered(LAST_VIEW)) ?? "board";

export async function followAddress(): Promise<void> {
  if (!location.hash) history.replaceState(null, "", `#/${lastView()}`);
  for (const name of VIEWS) keepForTab(name);
  await read();
  addEventListener("popstate", () => {
    endNotice();
    void read();
  });
  effect(() => remember(LAST_VIEW, view.value));
  effect(() => {
    clearTimeout(timer);
    timer = cameFromLink(settings[view.value].value) ? undefined : window.setTimeout(write, SETTLE_MILLISECONDS);
  });
}
