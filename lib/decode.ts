// Bytes to text, as the WHATWG Encoding standard reads them: UTF-8, unless a byte-order mark says UTF-16.

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/**
 * For a file that begins with the bytes `start`. At bytes that it cannot read, a `fatal` decoder throws a `TypeError`,
 * and any other gives U+FFFD.
 */
export const decoderFor = (start: Uint8Array, options: { fatal: boolean }): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? "utf-8", options);

/** `undefined` if the bytes cannot be read exactly. */
export function decodeExactly(bytes: Uint8Array): string | undefined {
  try {
    return decoderFor(bytes, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
