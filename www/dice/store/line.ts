// The line to roll, and what the core makes of it.

import { batch, computed, signal } from "@preact/signals";
import { readingThread } from "../../history/observed";
import type { VariationRange } from "../../links/fields";
import { change, defaults, settings } from "../../links/settings";
import type { Reading } from "../../worker/history-jobs";
import { Job } from "../../worker/job";

const UNREAD: Reading = { parts: [], repeats: 1 };

const wasUsed = signal(false);

export const line = computed(() => settings.dice.value.text);
export const isBlank = computed(() => line.value.trim() === "");
/** Whether the line is still the one that the page opened with, and nobody's work. */
export const isExample = computed(() => !wasUsed.value && line.value === defaults("dice").text);

export const reader = new Job("readLine", () => line.value, readingThread);

/** The latest reading, which is a moment behind the keys. */
export const reading = computed(() => (reader.failure.value ? UNREAD : (reader.answer.value?.output ?? UNREAD)));
export const isRead = computed(() => reader.current.value !== undefined || reader.failure.value !== undefined);

const wantedPart = computed(() => settings.dice.value.part);
/** The place, among the rolls of the line, of the one whose odds are shown. */
export const partIndex = computed(() => (wantedPart.value < reading.value.parts.length ? wantedPart.value : 0));
export const part = computed(() => reading.value.parts.at(partIndex.value));

export function setLine(text: string): void {
  batch(() => {
    wasUsed.value = true;
    if (text !== line.peek()) change("dice", { text });
  });
}

export function showExample(text: string, variation?: VariationRange): void {
  batch(() => {
    setLine(text);
    change("dice", { sweep: variation, part: 0 });
  });
}

export const choosePart = (part: number): void => change("dice", { part });
