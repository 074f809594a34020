import init from "longrun";
import { wasmUrl } from "#page";

let compiled: WebAssembly.Module | undefined;

/** Compiles the core once, for this thread and for every worker. */
export async function loadCore(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
  const response = await fetch(wasmUrl());
  if (!response.ok) throw new Error(`Its WebAssembly could not be fetched (status ${response.status}).`);
  // Not streamed, since that needs a content type which some hosts do not send.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await init(compiled);
}

export const compiledCore = (): WebAssembly.Module | undefined => compiled;
