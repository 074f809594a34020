// The run of whatever a view is asking about. It outlives the view, so a visit to another only suspends it.

import { effect, signal, untracked } from "@preact/signals";
import type { Pace } from "./pacer";
import type { Point, Run } from "./run";

/** What a run is a run of. Two are the same if each of their fields is. */
interface Subject {
  /** Whether the exact answer is hidden. */
  hidden?: boolean;
  [field: string]: unknown;
}

/**
 * A run that began in the open would give a hidden answer away. One that began hidden goes on through Reveal and Back.
 */
function isOutdated(running: Subject, { hidden, ...wanted }: Subject): boolean {
  const givesAway = Boolean(hidden) && !running.hidden;
  return givesAway || Object.entries(wanted).some(([field, value]) => running[field] !== value);
}

export class LiveRun<S extends Subject, P extends Point> {
  readonly current = signal<{ subject: S; run: Run<P> }>();
  readonly #ask;
  readonly #start;

  /** `ask` reads signals, and gives `undefined` while there is nothing to run. `start` is told the last run's pace. */
  constructor(ask: () => S | undefined, start: (subject: S, lastPace?: Pace) => Run<P>) {
    this.#ask = ask;
    this.#start = start;
  }

  /** Starts from no rolls. */
  reset = (): void => {
    const subject = this.#ask();
    const lastPace = this.current.peek()?.run.chosenPace;
    this.current.value = subject && { subject, run: this.#start(subject, lastPace) };
  };

  /** Starts afresh for each new subject, until the function that it returns is called. */
  follow = (): (() => void) =>
    effect(() => {
      const [wanted, running] = [this.#ask(), this.current.peek()?.subject];
      if (wanted && running ? isOutdated(running, wanted) : wanted !== running) untracked(this.reset);
    });
}
