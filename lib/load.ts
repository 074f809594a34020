import instantiate, { type ErrorDetails, restart } from "./core.js";

/** What every function throws for bad input. */
export interface LongrunError extends Error, Omit<ErrorDetails, "fault" | "places"> {}

/** Where to find the WebAssembly, or the thing itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let isReady = false;
let restarts = 0;

/** Changes when the module starts afresh, which loses whatever it held. */
export const generation = (): number => restarts;

export const wasmUrl = (): URL => new URL("./core_bg.wasm", import.meta.url);

async function defaultSource(): Promise<WasmSource> {
  const url = wasmUrl();
  if (url.protocol !== "file:") return url;
  // Node cannot fetch a file. The name is a variable so that bundlers leave the import alone.
  const name = "node:fs/promises";
  const fs: { readFile(url: URL): Promise<BufferSource> } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ name
  );
  return fs.readFile(url);
}

async function load(source?: WasmSource): Promise<void> {
  await instantiate({ module_or_path: source ?? (await defaultSource()) });
  isReady = true;
}

/** Loads the WebAssembly. Await it once before anything else; later calls do nothing. */
export function init(source?: WasmSource): Promise<void> {
  loading ??= load(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export const refusal = (code: LongrunError["code"], message: string): LongrunError =>
  Object.assign(new Error(message), { code, suggestions: [] });

/** A trap leaves the module's memory in no known state, so it starts afresh. Gives the error to throw. */
function recover(trap: WebAssembly.RuntimeError): Error {
  restarts++;
  const hasRunOut = restart();
  return hasRunOut ? refusal("limit", "Longrun ran out of memory. Call free() on each finished Simulation.") : trap;
}

/** Makes a call that comes too early say so, and one that traps leave a module that works. */
export function ready<A extends unknown[], R>(call: (...args: A) => R): (...args: A) => R {
  return (...args) => {
    if (!isReady) throw new Error("Longrun is not loaded yet: await init() first.");
    try {
      return call(...args);
    } catch (error) {
      throw error instanceof WebAssembly.RuntimeError ? recover(error) : error;
    }
  };
}
