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

interface Call {
  request: Request;
  resolve(value: never): void;
  reject(failure: Failure): void;
  report?(progress: never): void;
}

function watch({ lock }: Lifeline, onEnd: () => void): void {
  // WebKit rejects the request when the page goes into the back-forward cache, with the worker still alive.
  navigator.locks.request(lock, onEnd).catch(() => {});
}

/**
 * A worker that starts when it is first needed, and again after a failure or a cancellation.
 * It is given one call at a time, so that any call can be given up without harm to the others.
 */
export class Thread {
  #worker?: Worker;
  /** The first is under way. */
  #calls: Call[] = [];

  /** Fails with `CANCELLED` if `signal` aborts. */
  call<N extends Name>(name: N, input: Input<N>, report?: Call["report"], signal?: AbortSignal): Promise<Output<N>> {
    return new Promise((resolve, reject) => {
      const call: Call = { request: { name, input }, resolve, reject, report };
      signal?.addEventListener("abort", () => this.#giveUp(call));
      this.#calls.push(call);
      if (this.#calls.length === 1) this.#postFirst();
    });
  }

  /** Ends the worker and all of its calls. */
  cancel(reason = CANCELLED): void {
    this.#end();
    for (const { reject } of this.#calls.splice(0)) reject(reason);
  }

  #giveUp(call: Call): void {
    const isUnderWay = call === this.#calls[0];
    this.#calls = this.#calls.filter((other) => other !== call);
    call.reject(CANCELLED);
    if (!isUnderWay) return;
    this.#end();
    this.#postFirst();
  }

  /** The only way to stop work in the middle. */
  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #postFirst(): void {
    if (this.#calls.length === 0) return;
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(this.#calls[0].request);
    } catch (error) {
      this.#fail(error);
    }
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
      if (this.#worker !== worker) return;
      if ("lock" in data) watch(data, () => fail("It ended without a word."));
      else if ("crash" in data) fail(data.crash);
      else this.#receive(data);
    };
    worker.postMessage(compiledCore());
    return worker;
  }

  #receive(reply: Exclude<Reply, { crash: string }>): void {
    const [call] = this.#calls;
    if ("progress" in reply) {
      call.report?.(reply.progress as never);
      return;
    }
    this.#calls.shift();
    if ("value" in reply) call.resolve(reply.value as never);
    else call.reject(reply.failure);
    this.#postFirst();
  }
}
