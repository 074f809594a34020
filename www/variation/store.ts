// A name that is varied over a range, in Dice or in Compare.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { VariationRange } from "../links/fields";
import { change, settings } from "../links/settings";
import { partsOf } from "../ui/lines";
import { words } from "../words";
import { Effort } from "../worker/effort";
import { Job } from "../worker/job";

const MOST_VALUES = 200;
export const FARTHEST = 1_000_000_000;
/** A new variation takes this many steps on each side of the value as written. */
const FIRST_STEPS = { below: 5, above: 10 };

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
  if (length > MOST_VALUES) return { mistake: words.variation.tooMany(length, MOST_VALUES) };
  return { values: Array.from({ length }, (_, index) => from + index * step) };
}

export class VariationStore {
  readonly #view: "dice" | "compare";
  readonly #texts: ReadonlySignal<string[]>;

  /** `texts` are the rolls that are varied together. */
  constructor(view: "dice" | "compare", texts: () => string[]) {
    this.#view = view;
    this.#texts = computed(texts);
  }

  readonly #parts = computed(() => this.#texts.value.map((text) => partsOf(text).at(0)));

  /** The names that can be varied, with their values as written. */
  readonly parameters = computed(() => {
    const all = this.#parts.value.flatMap((part) => part?.parameters ?? []);
    return new Map(all.map(({ name, value }) => [name, value]));
  });

  /** The range in force. It outlasts a half-typed text, but not the loss of its name. */
  readonly range = computed(() => {
    const range = settings[this.#view].value.sweep;
    if (!range) return undefined;
    const isHalfTyped = this.#texts.value.some((text, index) => !this.#parts.value[index] && text.includes(range.name));
    return isHalfTyped || this.parameters.value.has(range.name) ? range : undefined;
  });

  readonly mistake = computed(() => this.range.value && valuesOf(this.range.value).mistake);

  readonly #question = computed(() => {
    const range = this.range.value;
    if (!range || !this.parameters.value.has(range.name)) return undefined;
    const { values } = valuesOf(range);
    return values && { texts: this.#texts.value, name: range.name, values };
  });

  readonly effort = new Effort(() => this.#question.value);
  readonly job = new Job(
    "variation",
    () => this.#question.value && { ...this.#question.value, effort: this.effort.budgets.value },
  );

  vary = (name: string): void => {
    change(this.#view, { sweep: rangeAround(name, this.parameters.peek().get(name) ?? 0) });
  };

  adjust = (changes: Partial<VariationRange>): void => {
    const range = this.range.peek();
    if (range) change(this.#view, { sweep: { ...range, ...changes } });
  };

  stop = (): void => change(this.#view, { sweep: undefined });
}
