// Files that the user picks. The page reads their bytes, since in WebKit a worker on a page from disk can read no Blob.

import { words } from "../words";
import { Thread } from "../worker/thread";

export async function readBytes(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size > megabytes * 2 ** 20) throw new Error(words.common.fileTooLarge(megabytes));
  return new Uint8Array(await file.arrayBuffer());
}

/** The file's exact text, or else an error that says why not. */
export async function readText(file: File, megabytes: number): Promise<string> {
  const bytes = await readBytes(file, megabytes);
  const thread = new Thread();
  const text = await thread.call("decodeExactly", bytes).finally(() => thread.cancel());
  if (text === undefined) throw new Error(words.common.notText);
  return text;
}
