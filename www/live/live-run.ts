// The run of whatever a view is asking about. It outlives the view, so a visit to another only suspends it.

import { effect, signal, untracked } from "@preact/signals";
import type { Pace } from "./pacer";
import type { Point, Run } from "./run";

/** What a run is a run of. Two are the same if each of their fields is. */
interface Subject {
  /** Whether the exact answer is hidden. */
  hidden?: boolean;
  /** The exact answer, which follows from the other fields. */
  study?: unknown;
  [field: string]: unknown;
}

/**
 * A run that began in the open would give a hidden answer away. One that began hidden goes on through Reveal and Back.
 */
const givesAway = (running: Subject, wanted: Subject) => Boolean(wanted.hidden) && !running.hidden;

function isOutdated(running: Subject, wanted: Subject): boolean {
  const differs = (field: string) => field !== "hidden" && running[field] !== wanted[field];
  return givesAway(running, wanted) || Object.keys(wanted).some(differs);
}

/** A question that comes back is made of new objects, so it is known by its JSON. */
const questionOf = ({ hidden, study, ...question }: Subject) => JSON.stringify(question);

const canResume = (played: Subject, wanted: Subject) =>
  !givesAway(played, wanted) && questionOf(played) === questionOf(wanted);

export class LiveRun<S extends Subject, P extends Point> {
  readonly current = signal<{ subject: S; run: Run<P> }>();
  readonly #ask;
  readonly #start;
  /** Workers hold one run, the last that they played, so no other could go on. */
  #lastPlayed?: { subject: S; run: Run<P> };

  /** `ask` reads signals, and gives `undefined` while there is nothing to run. `start` is told the last run's pace. */
  constructor(ask: () => S | undefined, start: (subject: S, lastPace?: Pace) => Run<P>) {
    this.#ask = ask;
    this.#start = start;
  }

  /** Starts from no rolls. */
  reset = (): void => {
    this.#lastPlayed = undefined;
    this.#begin(this.#ask());
  };

  /** Gives each subject its run, until the function that it returns is called. */
  follow = (): (() => void) =>
    effect(() => {
      const [wanted, running] = [this.#ask(), this.current.peek()?.subject];
      if (wanted && running ? isOutdated(running, wanted) : wanted !== running) untracked(() => this.#turnTo(wanted));
    });

  #begin(subject?: S): void {
    const lastPace = this.current.peek()?.run.chosenPace;
    this.current.value = subject && { subject, run: this.#start(subject, lastPace) };
  }

  /** A slip of the keys, once undone, costs no rolls. */
  #turnTo(wanted?: S): void {
    const running = this.current.peek();
    if (running?.run.hasBegun) this.#lastPlayed = running;
    const played = this.#lastPlayed;
    if (wanted && played && canResume(played.subject, wanted)) {
      // It is watched until the next drawing, and must not take the workers meanwhile.
      running?.run.setPace("paused");
      this.current.value = { subject: { ...wanted, hidden: played.subject.hidden }, run: played.run };
    } else this.#begin(wanted);
  }
}
