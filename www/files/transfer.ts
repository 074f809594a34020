// Text files that the user picks.

import { words } from "../words";

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, marked or not, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readText(file: File, megabytes: number): Promise<string> {
  if (file.size > megabytes * 2 ** 20) throw new Error(words.common.fileTooLarge(megabytes));
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
