import init from "longrun";
import { jobs } from "./jobs";
import { asFailure, type Reply, type Request } from "./protocol";

let loaded: Promise<void> | undefined;
const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    loaded = init(data);
    return;
  }
  const { id, name, input } = data as Request;
  try {
    await loaded;
    const job = jobs[name] as (input: unknown, report: (progress: unknown) => void) => unknown;
    reply({ id, value: await job(input, (progress) => reply({ id, progress })) });
  } catch (error) {
    reply({ id, failure: asFailure(error) });
  }
});
