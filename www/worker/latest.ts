import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Failure, Input, Name, Output } from "./protocol";
import { CANCELLED, Thread } from "./thread";

/** A job older than this is shown as busy, and is cancelled rather than waited for. */
const PATIENCE_MILLISECONDS = 250;

/** Runs one kind of job on the newest input it was given, and keeps the last good result. */
export class Latest<N extends Name> {
  readonly result = signal<{ input: Input<N>; output: Output<N> }>();
  readonly failure = signal<Failure>();
  /** The share done, while a job is slow enough to notice. */
  readonly progress = signal<number>();
  #wanted?: { input: Input<N> };
  #isRunning = false;

  constructor(
    readonly name: N,
    readonly thread = new Thread(),
  ) {}

  run(input: Input<N>): void {
    this.#wanted = { input };
    if (this.progress.peek() !== undefined) this.thread.cancel();
    if (!this.#isRunning) void this.#work();
  }

  /** Goes back to the last good result. */
  settle(failure?: Failure): void {
    this.#wanted = undefined;
    this.failure.value = failure;
    if (this.progress.peek() !== undefined) this.thread.cancel();
  }

  cancel = (): void => this.settle(CANCELLED);

  async #work(): Promise<void> {
    this.#isRunning = true;
    while (this.#wanted) {
      const job = this.#wanted;
      const timer = setTimeout(() => {
        if (this.#wanted === job) this.progress.value = 0;
        else this.thread.cancel();
      }, PATIENCE_MILLISECONDS);
      const report = (share: number) => {
        if (this.progress.peek() !== undefined) this.progress.value = share;
      };
      const outcome = await this.thread.call(this.name, job.input, report).then(
        (output) => ({ output, failure: undefined }),
        (failure: Failure) => ({ output: undefined, failure }),
      );
      clearTimeout(timer);
      this.progress.value = undefined;
      // A job that is still wanted runs again if another job on its thread cancelled it.
      if (this.#wanted !== job || outcome.failure === CANCELLED) continue;
      this.#wanted = undefined;
      batch(() => {
        this.failure.value = outcome.failure;
        if (!outcome.failure) this.result.value = { input: job.input, output: outcome.output as Output<N> };
      });
    }
    this.#isRunning = false;
  }
}

/** Runs a job whenever `changes` change, unless there is no input. A `thread` may be shared. */
export function useJob<N extends Name>(
  name: N,
  input: Input<N> | undefined,
  changes: unknown[],
  thread?: Thread,
): Latest<N> {
  const job = useMemo(() => new Latest(name, thread), [name, thread]);
  useEffect(() => {
    if (input !== undefined) job.run(input);
  }, changes);
  useEffect(
    () => () => {
      job.cancel();
      if (!thread) job.thread.cancel();
    },
    [job, thread],
  );
  return job;
}
