import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { runnerImport } from "vite";

const { decodeExactly, decoderFor } = (await runnerImport("./lib/decode.ts")).module;

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

test("UTF-8 and marked UTF-16 read exactly", () => {
  for (const text of ["4", "BM,Result\n1,2", "Faccia;Quantità\r\n1;12", "🎲 \uFFFD", `${"1,2\n".repeat(60_000)}però`]) {
    const files = [Buffer.from(text), Buffer.from(`\uFEFF${text}`), utf16(text), utf16(text).swap16()];
    for (const bytes of files) assert.equal(decodeExactly(bytes), text);
  }
});

test("what cannot be read exactly is refused, or else marked", () => {
  const windows1252 = Buffer.from("Città,3", "latin1");
  for (const bytes of [windows1252, utf16("cut short").subarray(0, -1), readFileSync("www/public/icon-192.png")]) {
    assert.equal(decodeExactly(bytes), undefined);
  }
  assert.equal(decoderFor(windows1252, { fatal: false }).decode(windows1252), "Citt\uFFFD,3");
});
