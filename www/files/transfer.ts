// Text files that the user picks.

import { words } from "../words";

export async function readText(file: File, megabytes: number): Promise<string> {
  if (file.size > megabytes * 2 ** 20) throw new Error(words.common.fileTooLarge(megabytes));
  const { decodeText } = await import("./decode");
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
