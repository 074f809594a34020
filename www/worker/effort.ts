import { computed, signal } from "@preact/signals";
import { THOROUGH_EFFORT } from "./protocol";

/** How many work budgets a question may spend. Longer work is granted for one question only. */
export class Effort {
  readonly #ask: () => unknown;
  readonly #granted = signal<string>();

  constructor(ask: () => unknown) {
    this.#ask = ask;
  }

  readonly isRaised = computed(() => this.#granted.value !== undefined && this.#granted.value === this.#key());
  readonly budgets = computed(() => (this.isRaised.value ? THOROUGH_EFFORT : 1));

  raise = (): void => {
    this.#granted.value = this.#key();
  };

  #key(): string {
    return JSON.stringify(this.#ask());
  }
}
