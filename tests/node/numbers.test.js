// Numbers as the reader writes them, on the page and in CSV.

import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { runnerImport } from "vite";

const { chance, locale, percent, readNumber, toCsv } = (await runnerImport("./tests/node/words-parts.ts")).module;

const csvRow = (...cells) => toCsv([cells], { continues: true }).trimEnd();

beforeEach(() => {
  locale.value = "en-GB";
});

for (const { tag, thousand, wrong, total, row } of [
  { tag: "en-GB", thousand: "1,000", wrong: "1,00", total: "1,234.50", row: "0.5,1234" },
  { tag: "it-IT", thousand: "1.000", wrong: "1.00", total: "1.234,5", row: "0,5;1234" },
  { tag: "fr-FR", thousand: "1 000", wrong: "10 5", total: "1 234,5", row: "0,5;1234" },
  { tag: "de-CH", thousand: "1'000", wrong: "1,000", total: "1'234.5", row: "0.5;1234" },
]) {
  test(`numbers are read, and CSV is written, as in ${tag}`, () => {
    locale.value = tag;
    assert.deepEqual([thousand, wrong, total].map(readNumber), [1000, undefined, 1234.5]);
    assert.equal(csvRow(0.5, 1234), row);
  });
}

test("nothing possible prints as 0%, and nothing uncertain as 100%", () => {
  const small = [Number.MIN_VALUE, ...Array.from({ length: 320 }, (_, power) => 4.9 * 10 ** -(power + 1))];
  const uncertain = [...small, ...small.map((share) => 1 - share).filter((share) => share < 1), 1 - 2 ** -53];
  for (const write of [chance, ...[0, 1, 2, 4].map((digits) => (share) => percent(share, digits))]) {
    for (const share of uncertain) assert.doesNotMatch(write(share), /^[<>]?(0|100)(\.0+)?%$/, String(share));
    assert.match(`${write(0)} ${write(1)}`, /^0(\.0+)?% 100(\.0+)?%$/);
  }
  assert.deepEqual([percent(1e-9, 1), percent(1 - 1e-9, 1)], ["<0.1%", ">99.9%"]);
  assert.deepEqual([1 / 6, 1e-5, 0.99996].map(chance), ["16.7%", "0.00100%", "99.9960%"]);
});

test("CSV has no float noise, and loses neither a whole number's digits nor a doubt", () => {
  assert.equal(csvRow(11.900000000000002, 0.1 + 0.2, -0.7 - 0.1, 6.999999999999999), "11.9,0.3,-0.8,7");
  assert.equal(csvRow(2 ** 53 - 1, 123_456_789_012.5), "9007199254740991,123456789012.5");
  assert.equal(csvRow(1 - 1e-15, 1e-200, Number.NaN, undefined), "0.999999999999,1e-200,,");
});
