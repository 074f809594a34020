import { expect, test } from "@playwright/test";
import { computed } from "@preact/signals";
import { grammarOf } from "../../www/words/grammar";
import { catalogue, words } from "../../www/words/index";

test("whatever has read the words follows a change of catalogue", () => {
  const english = catalogue.value;
  const label = computed(() => words.common.cancel);
  expect(label.value).toBe("Cancel");
  catalogue.value = { ...english, common: { ...english.common, cancel: "Annulla" } };
  expect(label.value).toBe("Annulla");
  catalogue.value = english;
});

test("plurals and lists follow the catalogue's language", () => {
  const { plural, list } = grammarOf("it");
  const forms = { one: "lancio", other: "lanci" };
  expect([0, 1, 2, 1e6].map((count) => plural(count, forms))).toEqual(["lanci", "lancio", "lanci", "lanci"]);
  expect(list(["uno", "due", "tre"])).toBe("uno, due e tre");
});
