// One name or two, varied over ranges, in Dice or in Compare.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Part } from "#page";
import type { VariationRange } from "../links/fields";
import { change, type Settings, settings } from "../links/settings";
import { words } from "../words";
import { Job } from "../worker/job";

const MOST = { values: 200, points: 1000 };
export const FARTHEST = 1_000_000_000;
/** A new variation takes this many steps on each side of the value as written. */
const FIRST_STEPS = { below: 5, above: 10 };

/** A roll as it was last read. One that could not be read has no `part`. */
export interface Roll {
  text: string;
  part?: Pick<Part, "parameters">;
}

type Write = (changes: Pick<Settings<"compare">, "sweep">) => void;

function rangeAround(name: string, value: number): VariationRange {
  const middle = Math.round(Math.max(-FARTHEST / 10, Math.min(value, FARTHEST / 10)));
  const step = 10 ** Math.max(0, String(Math.abs(middle)).length - 2);
  const from = middle - FIRST_STEPS.below * step;
  // A positive number is often a count of dice or of faces.
  return { name, from: middle > 0 ? Math.max(1, from) : from, to: middle + FIRST_STEPS.above * step, step };
}

/** The values of a range, or what is wrong with it. A field that holds a mistake says so itself. */
function valuesOf({ from, to, step }: VariationRange): { values?: number[]; mistake?: string } {
  if (typeof from === "string" || typeof to === "string" || typeof step === "string") return {};
  const length = Math.floor((to - from) / step) + 1;
  if (length < 2) return { mistake: words.variation.tooFew };
  if (length > MOST.values) return { mistake: words.variation.tooMany(length, MOST.values) };
  return { values: Array.from({ length }, (_, index) => from + index * step) };
}

export class VariationStore {
  readonly #view: "dice" | "compare";
  readonly #rolls: ReadonlySignal<Roll[]>;
  readonly #write: Write;

  /** `rolls` are varied together. */
  constructor(view: "dice" | "compare", rolls: () => Roll[], write: Write = (changes) => change(view, changes)) {
    this.#view = view;
    this.#rolls = computed(rolls);
    this.#write = write;
  }

  /** The names that can be varied, each with the different values that it is written with. */
  readonly parameters = computed(() => {
    const all = this.#rolls.value.flatMap(({ part }) => part?.parameters ?? []);
    const writtenFor = (wanted: string) => all.filter(({ name }) => name === wanted).map(({ value }) => value);
    return new Map(all.map(({ name }) => [name, [...new Set(writtenFor(name))]]));
  });

  /** The ranges in force. Each outlasts a half-typed text, but not the loss of its name. */
  readonly ranges = computed((): VariationRange[] => {
    const sweep = settings[this.#view].value.sweep;
    if (!sweep) return [];
    const { by, ...first } = sweep;
    const isHalfTyped = (name: string) => this.#rolls.value.some(({ text, part }) => !part && text.includes(name));
    const wanted = by && by.name !== first.name ? [first, by] : [first];
    return wanted.filter(({ name }) => this.parameters.value.has(name) || isHalfTyped(name));
  });

  readonly mistake = computed(() => {
    const all = this.ranges.value.map(valuesOf);
    const points = all.reduce((product, { values = [] }) => product * values.length, 1);
    if (points > MOST.points) return words.variation.tooMany(points, MOST.points);
    return all.find(({ mistake }) => mistake)?.mistake;
  });

  readonly job = new Job("variation", () => {
    const names = this.ranges.value.map((range) => ({ name: range.name, values: valuesOf(range).values ?? [] }));
    const areSound = names.every(({ name, values }) => values.length > 0 && this.parameters.value.has(name));
    if (names.length === 0 || !areSound || this.mistake.value) return undefined;
    return { texts: this.#rolls.value.map(({ text }) => text), names };
  });

  readonly follow = this.job.follow;

  #setRanges([first, by]: VariationRange[]): void {
    this.#write({ sweep: first && { ...first, by } });
  }

  /** A third name takes the place of the second. */
  vary(name: string): void {
    this.#setRanges([
      ...this.ranges.peek().slice(0, 1),
      rangeAround(name, this.parameters.peek().get(name)?.at(-1) ?? 0),
    ]);
  }

  adjust(name: string, changes: Partial<VariationRange>): void {
    this.#setRanges(this.ranges.peek().map((range) => (range.name === name ? { ...range, ...changes } : range)));
  }

  stop(name: string): void {
    this.#setRanges(this.ranges.peek().filter((range) => range.name !== name));
  }
}
