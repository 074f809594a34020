import instantiate from "./core.js";

/** Where to find the WebAssembly, or the thing itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let isReady = false;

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

/** Makes a call that comes too early say so. */
export function ready<A extends unknown[], R>(call: (...args: A) => R): (...args: A) => R {
  return (...args) => {
    if (!isReady) throw new Error("Longrun is not loaded yet: await init() first.");
    return call(...args);
  };
}
