import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { runnerImport } from "vite";

const { decodeText } = (await runnerImport("./www/files/decode.ts")).module;

test("text opens as Notepad and Excel save it", () => {
  const texts = [
    "4",
    "Faccia;Quantità\r\n1;12\r\n2;14",
    "Advance to the nearest station and pay the owner the rent of the café",
    `${"1,2\n".repeat(60_000)}però,3`,
    ...JSON.parse(readFileSync("tests/data/throws-cases.json")).sheets.map(({ text }) => text),
  ];
  for (const text of texts) {
    const marked = `\uFEFF${text}`;
    const files = [text, marked].map((each) => Buffer.from(each));
    files.push(Buffer.from(text, "latin1"), Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16());
    for (const bytes of files) assert.equal(decodeText(bytes), text);
  }
});

test("a file that is not text is refused", () => {
  assert.throws(() => decodeText(readFileSync("www/public/icon-192.png")), /not text/);
});
