// The catalogues, apart from the page.

import assert from "node:assert/strict";
import test from "node:test";
import init, * as longrun from "longrun";
import { runnerImport } from "vite";
import { checkBoardText, inspect, presetBoard } from "#page";
import { looksEnglish } from "../browser/english.js";
import { perform } from "../released/replay.js";
import { readJson } from "./support.js";

const { grammarOf, italian, locale } = (await runnerImport("./tests/node/words-parts.ts")).module;
locale.value = "it";
await init();

const reading = (text) => italian.core.reading(inspect(text)[0][0]);
const numbersIn = (text) => text.replace(/(?<=\d)[.,](?=\d)/g, "").match(/\d+/g) ?? [];
const wordsOf = (text) => text.match(/[\p{L}\d]+(-dice-roller)?/gu) ?? [];

/** The English words of a message, but for those that it quotes from its `source`. */
const englishIn = (message, source) =>
  wordsOf(message).filter((word) => looksEnglish(word) && !wordsOf(source).includes(word));

function thrown(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
}

const { games, lessons, reference } = readJson("www/dice/examples.json");
const EXAMPLES = [
  ...Object.values({ ...games, ...lessons }).map(({ text }) => text),
  ...Object.values(reference).flat(),
];
const TEXTS = ["questions", "dice-cases", "other-rollers"]
  .flatMap((name) => Object.values(readJson(`tests/data/${name}.json`)).flat())
  .map(({ input }) => input)
  .filter((input) => typeof input === "string");

test("plurals and lists follow the catalogue's language", () => {
  const { plural, list } = grammarOf("it");
  const forms = { one: "lancio", other: "lanci" };
  assert.deepEqual(
    [0, 1, 2, 1e6].map((count) => plural(count, forms)),
    ["lanci", "lancio", "lanci", "lanci"],
  );
  assert.equal(list(["uno", "due", "tre"]), "uno, due e tre");
});

test("Italian readings agree in number, and merge their articles", () => {
  const readings = {
    "d20+5": "lancia un d20, aggiungi 5",
    "4d6dl1": "lancia quattro d6, scarta il più basso",
    "4d6kh3": "lancia quattro d6, tieni i tre più alti",
    "10d6kl8": "lancia dieci d6, tieni gli otto più bassi",
    "2d6ro<=2": "lancia due d6, rilancia una volta se esce 2 o meno",
    "3d6 >= 12": "vale 1 se il risultato di tre d6 è almeno 12, altrimenti 0",
    "d6 > highest(2d6)": "vale 1 se un d6 è maggiore del più alto di due d6, altrimenti 0",
    "(lowest(2d4))d6": "lancia un numero di d6 pari al più basso di due d4",
    "let i = d6 in d8 > i": "sia i = un d6; vale 1 se un d8 è maggiore di i, altrimenti 0",
  };
  for (const [text, expected] of Object.entries(readings)) assert.equal(reading(text), expected);
});

test("every known text has its reading and notes in Italian, and texts that differ read differently", () => {
  const parts = [...TEXTS, ...EXAMPLES].flatMap((text) => (thrown(() => inspect(text)) ? [] : inspect(text)[0]));
  assert.ok(parts.length > 200);
  const meanings = new Map();
  for (const part of parts) {
    const [words, notes] = [italian.core.reading(part), italian.core.notes(part)];
    assert.deepEqual(englishIn([words, ...notes].join(" "), part.text), [], words);
    assert.equal(notes.length, part.notes.length);
    assert.equal(meanings.get(words) ?? part.reading, part.reading, words);
    meanings.set(words, part.reading);
  }
});

test("every known error is in Italian after crossing from a worker, with the numbers of its English", () => {
  const released = readJson("tests/released/calls-errors.json").map((call) => () => perform(longrun, call));
  const errors = [...released, ...TEXTS.map((text) => () => inspect(text))].flatMap((act) => thrown(act) ?? []);
  assert.ok(errors.length > 90);
  for (const error of errors) {
    const words = italian.core.error(structuredClone({ ...error }));
    assert.deepEqual(englishIn(words.replace(/«.*?»/g, ""), JSON.stringify(error.fault)), [], words);
    for (const number of numbersIn(error.message)) assert.ok(numbersIn(words).includes(number), words);
  }
});

test("a board's mistakes and warnings say where they are", () => {
  const file = presetBoard("euler84");
  const warnings = checkBoardText(JSON.stringify({ ...file, decks: { ...file.decks, spare: [{}] } }));
  assert.deepEqual(warnings.map(italian.core.warning), ["Nessuna casella fa pescare dal mazzo «spare»."]);
  file.decks.chance[0].move = { to: 99 };
  assert.equal(
    italian.core.error(thrown(() => longrun.checkBoard(file))),
    "Carta 0 del mazzo «Imprevisti»: manda alla casella 99, ma l’ultima è la 39.",
  );
});

test("an example in Italian rolls as it does in English", () => {
  const rolled = (text) => longrun.rollAll(text, { seed: "uguale" });
  const translated = (value) => (typeof value === "string" ? italian.presets.example(value) : value);
  const changed = EXAMPLES.filter((text) => italian.presets.example(text) !== text);
  assert.ok(changed.length > 20);
  for (const text of changed) {
    const [english, inItalian] = [rolled(text), rolled(italian.presets.example(text))];
    const faces = ({ dice }) => dice.map((die) => die.faces);
    assert.deepEqual(inItalian.map(faces), english.map(faces), text);
    const words = (value) => (typeof value === "string" ? value.split(/, | /).sort() : value);
    assert.deepEqual(
      inItalian.map(({ value }) => words(value)),
      english.map(({ value }) => words(translated(value))),
    );
  }
});

test("every name on a built-in board has its Italian", () => {
  for (const preset of ["euler84", "snakes", "goose", "colours", "harbour"]) {
    const { name, squares, decks = {} } = presetBoard(preset);
    const onSquares = squares.flatMap(({ name, names, group }) => [names?.it ? undefined : name, group]);
    const onCards = Object.values(decks).flatMap((cards) => cards.map(({ text }) => text));
    const names = [name, ...onSquares, ...Object.keys(decks), ...onCards].filter(Boolean);
    assert.deepEqual(
      names.filter((name) => italian.presets.name(name) === name),
      [],
    );
  }
});
