// The address holds only the view on show. The tab keeps the others, so that a reload loses none.

import { effect, type Signal } from "@preact/signals";
import * as v from "valibot";
import { SCHEMAS, type Settings, settings, type View } from "./settings";

/** Takes up the view's settings as this tab last had them, and keeps them from then on. */
export function keepForTab(view: View): void {
  const key = `longrun-tab-${view}`;
  const current: Signal<Settings<View>> = settings[view];
  try {
    current.value = v.parse(SCHEMAS[view], JSON.parse(sessionStorage.getItem(key) ?? "{}"));
  } catch {
    // Storage is blocked or damaged, so the defaults stand.
  }
  effect(() => {
    const text = JSON.stringify(current.value);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // The address still holds the view on show.
    }
  });
}
