import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Failure, Input, Name, Output } from "./protocol";
import { CANCELLED, Thread } from "./thread";

/** Work older than this is shown as busy, and is cancelled rather than waited for. */
const PATIENCE_MILLISECONDS = 250;

export interface Answer<N extends Name> {
  question: Input<N>;
  output: Output<N>;
  /** Whether `question` is still the one being asked. */
  isCurrent: boolean;
}

/** Two questions are the same if their JSON is. */
interface Asked<N extends Name> {
  question: Input<N>;
  key: string;
}

/** Answers a store's question in a worker, and holds each answer and failure with the question that it belongs to. */
export class Job<N extends Name> {
  readonly #name: N;
  readonly #thread: Thread;
  readonly #asked: ReadonlySignal<Asked<N> | undefined>;
  readonly #answered = signal<Asked<N> & { output: Output<N> }>();
  readonly #failed = signal<{ key: string; failure: Failure }>();
  readonly #progress = signal<number>();
  readonly #followers = signal(0);
  #running?: { key: string; control: AbortController };

  /** `ask` reads signals, and gives `undefined` while there is nothing to ask. Jobs may share a `thread`. */
  constructor(name: N, ask: () => Input<N> | undefined, thread = new Thread()) {
    this.#name = name;
    this.#thread = thread;
    this.#asked = computed(() => {
      const question = ask();
      return question === undefined ? undefined : { question, key: JSON.stringify(question) };
    });
  }

  readonly #key = computed(() => this.#asked.value?.key);

  /** The question being asked. */
  readonly question = computed(() => this.#asked.value?.question);

  /** The latest answer, which may be to an earlier question. */
  readonly answer = computed((): Answer<N> | undefined => {
    const answered = this.#answered.value;
    if (!answered) return undefined;
    return { question: answered.question, output: answered.output, isCurrent: answered.key === this.#key.value };
  });

  /** The output for the question being asked, and for no other. */
  readonly current = computed(() => (this.answer.value?.isCurrent ? this.answer.value.output : undefined));

  /** Why the question being asked has no answer. */
  readonly failure = computed(() => {
    const failed = this.#failed.value;
    return failed && failed.key === this.#key.value ? failed.failure : undefined;
  });

  /** The share done, while the work is slow enough to notice. */
  readonly progress: ReadonlySignal<number | undefined> = this.#progress;

  /** The key of the question that still needs work. */
  readonly #wanted = computed(() => {
    const isSettled = this.answer.value?.isCurrent || this.failure.value;
    return this.#followers.value > 0 && !isSettled ? this.#key.value : undefined;
  });

  /** Keeps the question answered until the function that it returns is called. */
  follow = (): (() => void) => {
    this.#followers.value = this.#followers.peek() + 1;
    const stop = effect(() => {
      const wanted = this.#wanted.value;
      untracked(() => this.#turnTo(wanted));
    });
    return () => {
      this.#followers.value = this.#followers.peek() - 1;
      this.#turnTo(this.#wanted.peek());
      stop();
    };
  };

  /** Gives up on the question being asked, which then fails with `CANCELLED`. */
  cancel = (): void => {
    const key = this.#wanted.peek();
    if (key !== undefined) this.#failed.value = { key, failure: CANCELLED };
  };

  /** Asks again after a failure. */
  retry = (): void => {
    this.#failed.value = undefined;
  };

  #turnTo(wanted: string | undefined): void {
    // A question that comes back deserves a fresh try.
    if (wanted !== undefined) this.#failed.value = undefined;
    if (!this.#running) void this.#work();
    else if (this.#running.key !== wanted && this.#progress.peek() !== undefined) this.#running.control.abort();
  }

  async #work(): Promise<void> {
    while (this.#wanted.peek() !== undefined) await this.#attempt(this.#asked.peek() as Asked<N>);
    this.#running = undefined;
  }

  async #attempt({ question, key }: Asked<N>): Promise<void> {
    const control = new AbortController();
    this.#running = { key, control };
    const isWanted = () => this.#wanted.peek() === key;
    const timer = setTimeout(() => {
      if (isWanted()) this.#progress.value = 0;
      else control.abort();
    }, PATIENCE_MILLISECONDS);
    const report = (share: number) => {
      if (this.#progress.peek() !== undefined) this.#progress.value = share;
    };
    const [outcome] = await Promise.allSettled([this.#thread.call(this.#name, question, report, control.signal)]);
    clearTimeout(timer);
    batch(() => {
      this.#progress.value = undefined;
      if (!isWanted()) return;
      if (outcome.status === "fulfilled") this.#answered.value = { question, key, output: outcome.value as Output<N> };
      // A question that came back just after it was given up is asked again.
      else if (outcome.reason !== CANCELLED) this.#failed.value = { key, failure: outcome.reason };
    });
  }
}

/** A job that lives as long as its component, for a question that comes from props. */
export function useOwnJob<N extends Name>(name: N, question: Input<N> | undefined, shared?: Thread): Job<N> {
  const { asked, thread, job } = useMemo(() => {
    const asked = signal(question);
    const thread = shared ?? new Thread();
    return { asked, thread, job: new Job(name, () => asked.value, thread) };
  }, [name, shared]);
  useLayoutEffect(() => {
    if (JSON.stringify(question) !== JSON.stringify(asked.peek())) asked.value = question;
  });
  useEffect(() => {
    const stop = job.follow();
    return () => {
      stop();
      if (!shared) thread.cancel();
    };
  }, [job]);
  return job;
}
