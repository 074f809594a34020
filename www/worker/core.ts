import init from "longrun";
import { wasmUrl } from "#page";
import { words } from "../words";

let compiled: WebAssembly.Module | undefined;

/** Compiles the core once, for this thread and for every worker. */
export async function loadCore(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Error(words.common.noWebAssembly);
  const response = await fetch(wasmUrl());
  if (!response.ok) throw new Error(words.common.coreNotFetched(response.status));
  // Not streamed, since that needs a content type which some hosts do not send.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await init(compiled);
}

export const compiledCore = (): WebAssembly.Module | undefined => compiled;
