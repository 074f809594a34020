import { words } from "../words";
import { compiledCore } from "./core";
import type { Failure, Input, Lifeline, Name, Output, Reply, Request } from "./protocol";
import JobWorker from "./worker?worker";

export const CANCELLED: Failure = {
  get message() {
    return words.common.cancelled;
  },
};

const FAILED: Failure = {
  get message() {
    return words.common.workerFailed;
  },
};

interface Waiting {
  resolve(value: never): void;
  reject(failure: Failure): void;
  report?(progress: never): void;
}

function watch({ lock }: Lifeline, onEnd: () => void): void {
  // WebKit rejects the request when the page goes into the back-forward cache, with the worker still alive.
  navigator.locks.request(lock, onEnd).catch(() => {});
}

/** A worker that starts when it is first needed, and again after a failure or a cancellation. */
export class Thread {
  #worker?: Worker;
  #waiting = new Map<number, Waiting>();
  #nextId = 0;

  call<N extends Name>(name: N, input: Input<N>, report?: Waiting["report"]): Promise<Output<N>> {
    return new Promise((resolve, reject) => {
      const request: Request = { id: this.#nextId++, name, input };
      this.#waiting.set(request.id, { resolve, reject, report });
      try {
        this.#worker ??= this.#start();
        this.#worker.postMessage(request);
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  /** Ends the worker, which is the only way to stop work in the middle. */
  cancel(reason = CANCELLED): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  /** After a crash, such as running out of memory, the worker's core cannot be trusted. */
  #fail(cause: unknown): void {
    console.error("A worker failed.", cause);
    this.cancel(FAILED);
  }

  #start(): Worker {
    const worker = new JobWorker();
    const fail = (cause: string) => {
      if (this.#worker === worker) this.#fail(cause);
    };
    worker.onerror = (event) => fail(event.message ?? "Its script could not be loaded.");
    worker.onmessageerror = () => fail("Its reply could not be read.");
    worker.onmessage = ({ data }: MessageEvent<Reply | Lifeline>) => {
      if ("lock" in data) watch(data, () => fail("It ended without a word."));
      else if ("crash" in data) fail(data.crash);
      else this.#receive(data);
    };
    worker.postMessage(compiledCore());
    return worker;
  }

  #receive(reply: Exclude<Reply, { crash: string }>): void {
    const waiting = this.#waiting.get(reply.id);
    if ("progress" in reply) {
      waiting?.report?.(reply.progress as never);
      return;
    }
    this.#waiting.delete(reply.id);
    if ("value" in reply) waiting?.resolve(reply.value as never);
    else waiting?.reject(reply.failure);
  }
}
