import init from "longrun";
import { jobs } from "./jobs";
import { asFailure, type Lifeline, type Reply, type Request } from "./protocol";

const post = (message: Reply | Lifeline) => postMessage(message);

/** Holds a lock for life. A worker that the browser ends fires no event, but its locks are released. */
function holdLifeline(): Promise<void> {
  return new Promise((resolve) => {
    const lock = crypto.randomUUID();
    const hold = () => {
      post({ lock });
      resolve();
      return new Promise(() => {});
    };
    // Locks are refused where the user has blocked storage.
    navigator.locks.request(lock, hold).catch(() => resolve());
  });
}

let ready: Promise<unknown> | undefined;

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    ready = Promise.all([init(data), navigator.locks && holdLifeline()]);
    return;
  }
  const { name, input } = data as Request;
  try {
    await ready;
    const job = jobs[name] as (input: unknown, report: (progress: unknown) => void) => unknown;
    post({ value: await job(input, (progress) => post({ progress })) });
  } catch (error) {
    const failure = asFailure(error);
    post(failure.code ? { failure } : { crash: `${name}: ${failure.message}\n${Object(error).stack}` });
  }
});
