import { type Signal, signal } from "@preact/signals";
import { remember, remembered } from "../storage/preferences";

/** One of `choices`, which outlasts the tab. It starts as the first. */
export function keptChoice<T extends string>(key: string, choices: readonly T[]): Signal<T> {
  const kept = signal(choices.find((choice) => choice === remembered(key)) ?? choices[0]);
  kept.subscribe((choice) => remember(key, choice));
  return kept;
}
