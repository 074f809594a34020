// The detector is large, so import this module on demand.

import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { words } from "../words";

/** What Notepad and Excel save. */
const ENCODINGS = ["utf-8", "utf-16", "cp1252"];

export function decodeText(bytes: Uint8Array): string {
  // It reads every byte, since a file's only accent may be in its last line.
  const detected = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const encoding = normalizeEncoding(detected.encoding ?? "");
  if (!encoding) throw new Error(words.common.notText);
  return legacyHookDecode(bytes, encoding);
}
