import { compiledCore } from "./core";
import type { Failure, Input, Name, Output, Reply, Request } from "./protocol";

export const CANCELLED: Failure = { message: "Cancelled." };
const FAILED: Failure = { message: "A background worker failed. Nothing is lost: try again, or reload the page." };

interface Waiting {
  resolve(value: never): void;
  reject(failure: Failure): void;
  report?(progress: never): void;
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
      } catch {
        this.cancel(FAILED);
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

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = worker.onmessageerror = () => this.cancel(FAILED);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.postMessage(compiledCore());
    return worker;
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    if ("progress" in reply) {
      waiting?.report?.(reply.progress as never);
    } else if ("failure" in reply && !reply.failure.code) {
      // Such as running out of memory, after which the core cannot be trusted.
      this.cancel(FAILED);
    } else {
      this.#waiting.delete(reply.id);
      if ("value" in reply) waiting?.resolve(reply.value as never);
      else waiting?.reject(reply.failure);
    }
  }
}
