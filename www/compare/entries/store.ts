// The entries, their answers, and the only ways to change them.

import { computed } from "@preact/signals";
import type { Named } from "../../links/fields";
import { defaults, settings } from "../../links/settings";
import { VariationStore } from "../../variation/store";
import { words } from "../../words";
import { edit } from "../../workbench/hand";
import type { Reading } from "../../worker/compare-entries";
import { Job } from "../../worker/job";
import { Compared, chosen, FEW, tones } from "../display/store";
import { nameOf, readingOf, whileCurrent } from "../fields/readings";

const FIRST_ENTRIES = JSON.stringify(defaults("compare").entries);

/** Until they are changed, the first entries have their names in the reader's language. */
export const entries = computed(() => {
  const held = settings.compare.value.entries;
  const areFirst = JSON.stringify(held) === FIRST_ENTRIES;
  return areFirst ? held.map(({ name, text }) => ({ name: words.presets.name(name), text })) : held;
});
export const shared = computed(() => settings.compare.value.shared);

export const reader = new Job("readEntries", () => ({
  shared: shared.value,
  texts: entries.value.map(({ text }) => text),
}));

export const compared = new Compared(() => {
  const prelude = reader.current.value?.prelude;
  return prelude && { prelude, texts: entries.value.map(({ text }) => text) };
});

/** While the shared lines are wrong, each entry is a half-typed text. */
function rollsAsRead() {
  if (!reader.answer.value) return [];
  const { question, output } = reader.answer.value;
  const prelude = output.prelude?.text ?? question.shared;
  return question.texts.map((text, index) => ({ text: prelude + text, part: output.entries[index]?.parts[0] }));
}

export const variation = new VariationStore("compare", rollsAsRead, edit);

const solvingFailures = computed(() => (compared.isCurrent.value && compared.job.answer.value?.output.failures) || []);

/** An entry that has no odds is left out of the comparison, with the failure that says why. */
export function entryReading(index: number): Reading {
  const reading = readingOf(reader, index, entries.value[index].text);
  return { parts: reading?.parts ?? [], failure: reading?.failure ?? solvingFailures.value[index] };
}

export const sharedReading = computed(() => {
  const answer = reader.answer.value;
  return answer?.question.shared === shared.value ? answer.output.shared : undefined;
});

/** Where the shared lines fail an entry, though they are sound alone. */
export const sharedMark = computed(() => solvingFailures.value.find((failure) => failure?.sharedSpan)?.sharedSpan);

const typedNames = () => entries.value.map(nameOf);

export const names = whileCurrent(() => compared.isCurrent.value, typedNames);
export const owners = whileCurrent(
  () => reader.current.value && variation.job.current.value,
  () => typedNames().map((name, place) => ({ name, tone: tones.value.get(place) })),
);

export const setShared = (shared: string): void => edit({ shared });
export const editEntry = (index: number, entry: Named): void => edit({ entries: entries.peek().with(index, entry) });

/** A new entry is on the chart. */
export function addEntry(): void {
  const place = entries.peek().length;
  const isAmongFirst = !settings.compare.peek().chosen && place < FEW;
  edit({
    entries: [...entries.peek(), { name: "", text: "d20" }],
    chosen: isAmongFirst ? undefined : [...chosen.peek().filter((other) => other < place), place],
  });
}

export function removeEntry(index: number): void {
  const others = settings.compare.peek().chosen?.filter((place) => place !== index);
  edit({
    entries: entries.peek().toSpliced(index, 1),
    chosen: others?.map((place) => (place > index ? place - 1 : place)),
  });
}
