// What a dice text does, in words. Square brackets show where a list ends.

import type * as Phrase from "#page";
import { list } from "../grammar";
import { byKind } from "./wording";

const NUMBERS = "zero un due tre quattro cinque sei sette otto nove dieci undici dodici".split(" ");
const CONTRACTIONS: Record<string, string> = { il: "del", la: "della", i: "dei", le: "delle" };

const spelled = (count: number) => NUMBERS[count] ?? String(count);
const numeral = (value: number) => String(value).replace(".", ",");
const isOne = (amount: Phrase.Quantity) => amount.kind === "number" && amount.value === 1;
const howMany = (amount: Phrase.Quantity) => (amount.kind === "number" ? spelled(amount.value) : quantity(amount));
const inRow = (quantities: Phrase.Quantity[]) => quantities.map(quantity).join(", ");
const bracketed = (items: string[]) => (items.length > 1 ? `[${list(items)}]` : items.join(""));
const pattern = (names: string[]) => (names.length === 1 ? names[0] : `(${names.join(", ")})`);

/** "di" and "a" merge with the article that follows them. A name, which stands alone, is no article. */
function of(noun: Phrase.Quantity): string {
  const [first, ...rest] = quantity(noun).split(" ");
  const merged = noun.kind !== "name" && Object.hasOwn(CONTRACTIONS, first) ? CONTRACTIONS[first] : `di ${first}`;
  return [merged, ...rest].join(" ");
}
const to = (noun: Phrase.Quantity) => of(noun).replace(/^di/, "a").replace(/^de/, "a");

export const instruction: (phrase: Phrase.Instruction) => string = byKind<Phrase.Instruction>({
  roll: (roll) => {
    const verb = roll.members.kind === "dice" || roll.members.kind === "pooled" ? "lancia" : "prendi";
    return [`${verb} ${members(roll.members)}`, ...roll.modifiers.map(modifier)].join(", ");
  },
  take: (take) => `prendi ${quantity(take.quantity)}`,
  calculate: ({ first, operations }) =>
    [instruction(first), ...operations.map(({ arithmetic, operand }) => ORDERS[arithmetic](operand))].join(", "),
  score: ({ condition }) => `vale 1 se ${clause(condition)}, altrimenti 0`,
  choose: ({ branches, otherwise }) => [...branches.map(branch), instruction(otherwise)].join("; altrimenti "),
  aside: (aside) => `(${instruction(aside.instruction)})`,
  labelled: (labelled) => `${instruction(labelled.instruction)} [${labelled.label}]`,
  declare: (declare) => `${declaration(declare.declaration)}; ${instruction(declare.next)}`,
});

const branch = ({ condition, result }: Phrase.Branch) => `se ${clause(condition)}, ${instruction(result)}`;

const declaration = byKind<Phrase.DeclarationPhrase>({
  let: ({ names, value }) => `sia ${pattern(names)} = ${quantity(value)}`,
  given: ({ names, value, condition }) =>
    `sia ${pattern(names)} = ${quantity(value)}, rilanciando fino a ottenere che ${clause(condition)}`,
  while: ({ names, value, condition, step }) =>
    `parti con ${pattern(names)} = ${quantity(value)} e, fintanto che ${clause(condition)}, passa ${to(step)}`,
  define: ({ name, parameters, body }) =>
    `ogni volta, ${parameters.length > 0 ? `${name}(${parameters.join(", ")})` : name} significa ${quantity(body)}`,
});

function ranks({ pool, ranks }: Phrase.Quantity & { kind: "ranks" }): string {
  if (ranks.length > 1) return `la somma dei valori ai posti ${bracketed(ranks.map(quantity))} dall’alto ${of(pool)}`;
  return isOne(ranks[0]) ? `il più alto ${of(pool)}` : `il valore al posto ${quantity(ranks[0])} dall’alto ${of(pool)}`;
}

const quantity: (phrase: Phrase.Quantity) => string = byKind<Phrase.Quantity>({
  number: ({ value }) => numeral(value),
  text: ({ text }) => `"${text}"`,
  name: ({ name }) => name,
  call: (call) => `${call.name}(${inRow(call.arguments)})`,
  tuple: ({ parts }) => `(${inRow(parts)})`,
  labelled: (labelled) => `${quantity(labelled.quantity)} [${labelled.label}]`,
  pool: (pool) => members(pool.members),
  result: (result) => `(${instruction(result.instruction)})`,
  calculation: ({ first, operations }) =>
    `(${[quantity(first), ...operations.map(({ arithmetic, operand }) => OPERATORS[arithmetic](operand))].join(" ")})`,
  negative: (negative) => `meno ${quantity(negative.of)}`,
  absolute: (absolute) => `il valore assoluto ${of(absolute.of)}`,
  roundedDown: (rounded) => `(${quantity(rounded.of)}, arrotondando per difetto)`,
  roundedUp: (rounded) => `(${quantity(rounded.of)}, arrotondando per eccesso)`,
  rounded: (rounded) => `(${quantity(rounded.of)}, arrotondando)`,
  least: ({ among }) => `il minimo tra ${bracketed(among.map(quantity))}`,
  greatest: ({ among }) => `il massimo tra ${bracketed(among.map(quantity))}`,
  size: ({ pool }) => `il numero di elementi ${of(pool)}`,
  count: ({ pool, test }) => `il numero di elementi ${of(pool)} che mostrano ${faceTest(test)}`,
  highest: ({ pool, amount }) =>
    isOne(amount) ? `il più alto ${of(pool)}` : `la somma dei ${howMany(amount)} più alti ${of(pool)}`,
  lowest: ({ pool, amount }) =>
    isOne(amount) ? `il più basso ${of(pool)}` : `la somma dei ${howMany(amount)} più bassi ${of(pool)}`,
  ranks,
  matches: ({ pool }) => `il massimo numero di valori uguali tra quelli ${of(pool)}`,
  product: ({ pool }) => `il prodotto ${of(pool)}`,
  straight: ({ pool }) => `la lunghezza della scala più lunga ${of(pool)}`,
  beats: ({ pool, other }) =>
    `il numero di elementi ${of(pool)} che battono quelli ${of(other)}, abbinati dal più alto`,
});

type ByArithmetic = Record<Phrase.Arithmetic, (operand: Phrase.Quantity) => string>;

const ORDERS: ByArithmetic = {
  add: (operand) => `aggiungi ${quantity(operand)}`,
  subtract: (operand) => `sottrai ${quantity(operand)}`,
  multiply: (operand) => `moltiplica per ${quantity(operand)}`,
  divide: (operand) => `dividi per ${quantity(operand)}`,
  divideDown: (operand) => `dividi per ${quantity(operand)} e arrotonda per difetto`,
  modulo: (operand) => `prendi il resto della divisione per ${quantity(operand)}`,
  power: (operand) => `eleva ${to(operand)}`,
};

const OPERATORS: ByArithmetic = {
  add: (operand) => `più ${quantity(operand)}`,
  subtract: (operand) => `meno ${quantity(operand)}`,
  multiply: (operand) => `per ${quantity(operand)}`,
  divide: (operand) => `diviso ${quantity(operand)}`,
  divideDown: (operand) => `diviso ${quantity(operand)} arrotondando per difetto`,
  modulo: (operand) => `modulo ${quantity(operand)}`,
  power: (operand) => `elevato ${to(operand)}`,
};

const RELATIONS: Record<Phrase.Relation, (right: Phrase.Quantity) => string> = {
  equal: (right) => `è ${quantity(right)}`,
  unequal: (right) => `non è ${quantity(right)}`,
  less: (right) => `è minore ${of(right)}`,
  atMost: (right) => `è al massimo ${quantity(right)}`,
  greater: (right) => `è maggiore ${of(right)}`,
  atLeast: (right) => `è almeno ${quantity(right)}`,
};

const within = (inner: Phrase.Clause) => ("clauses" in inner ? `(${clause(inner)})` : clause(inner));

/** The subject is a value, so its verb is singular even where it is several dice. */
function subject(value: Phrase.Quantity): string {
  const isSingleDie = value.kind === "pool" && value.members.kind === "dice" && isOne(value.members.count);
  return value.kind === "pool" && !isSingleDie ? `il risultato ${of(value)}` : quantity(value);
}

const clause: (phrase: Phrase.Clause) => string = byKind<Phrase.Clause>({
  compare: ({ left, relation, right }) => `${subject(left)} ${RELATIONS[relation](right)}`,
  notZero: (notZero) => `${subject(notZero.quantity)} non è 0`,
  all: ({ clauses }) => clauses.map(within).join(" e "),
  any: ({ clauses }) => clauses.map(within).join(" o "),
  not: (not) => `è falso che ${within(not.clause)}`,
});

const die = byKind<Phrase.DiePhrase>({
  fixed: ({ notation }) => notation,
  rolled: ({ sides }) => `d(${quantity(sides)} facce)`,
});

function item({ repeats, item }: Phrase.ItemPhrase): string {
  if (!repeats) return quantity(item);
  return isOne(repeats) ? `un lancio ${of(item)}` : `${howMany(repeats)} lanci ${of(item)}`;
}

const members: (phrase: Phrase.MembersPhrase) => string = byKind<Phrase.MembersPhrase>({
  dice: (dice) =>
    dice.count.kind === "number"
      ? `${spelled(dice.count.value)} ${die(dice.die)}`
      : `un numero di ${die(dice.die)} pari ${to(dice.count)}`,
  faces: (faces) => `tutte le facce di ${die(faces.die)}`,
  deal: ({ count, pool }) =>
    isOne(count)
      ? `un’estrazione tra ${quantity(pool)}`
      : `${howMany(count)} estrazioni tra ${quantity(pool)} senza reimmissione`,
  draw: (draw) =>
    isOne(draw.count)
      ? `un’estrazione da ${die(draw.die)}`
      : `${howMany(draw.count)} estrazioni da ${die(draw.die)} senza reimmissione`,
  totals: ({ items }) => `i totali di ${bracketed(items.map(item))}`,
  pooled: ({ pools }) => `${bracketed(pools.map(quantity))} in un solo gruppo`,
  each: ({ name, source, condition, body }) =>
    condition
      ? `[${quantity(body)} per ogni ${name} ${of(source)} per cui ${clause(condition)}]`
      : `[${quantity(body)} per ogni ${name} ${of(source)}]`,
  range: ({ first, last }) => `i numeri tra ${quantity(first)} e ${quantity(last)}`,
  sets: ({ pool }) => `le grandezze dei gruppi di valori uguali ${of(pool)}`,
  without: ({ pool, other }) => `[${quantity(pool)}, togliendo un valore uguale per ciascuno ${of(other)}]`,
});

const KEEPS: Record<Phrase.Keep, [one: string, many: (count: string) => string]> = {
  highest: ["tieni il più alto", (count) => `tieni ${count} più alti`],
  lowest: ["tieni il più basso", (count) => `tieni ${count} più bassi`],
  middle: ["tieni quello centrale", (count) => `tieni ${count} centrali`],
  allButLowest: ["scarta il più basso", (count) => `scarta ${count} più bassi`],
  allButHighest: ["scarta il più alto", (count) => `scarta ${count} più alti`],
};

/** "gli" goes before a vowel or a z: zero, otto, undici, ottanta, ottocento. */
const withArticle = (count: number) => `${/^(0$|8|11$)/.test(String(count)) ? "gli" : "i"} ${spelled(count)}`;

function explode({ explosion: { style, most }, test }: Phrase.ModifierPhrase & { kind: "explode" }): string {
  const faces = faceTest(test);
  if (most === 1) return `fai esplodere una volta con ${faces}`;
  if (most !== undefined) return `fai esplodere con ${faces} fino a ${spelled(most)} volte`;
  return {
    addDie: `fai esplodere con ${faces}`,
    compound: `con ${faces} rilancia e somma allo stesso dado`,
    penetrate: `fai esplodere con ${faces} togliendo 1 a ogni dado aggiunto`,
  }[style];
}

const modifier = byKind<Phrase.ModifierPhrase>({
  keep: ({ keep, amount }) => {
    const [one, many] = KEEPS[keep];
    return amount === 1 ? one : many(withArticle(amount));
  },
  reroll: ({ tests, once }) =>
    once
      ? `rilancia una volta se esce ${tests.map(faceTest).join(" o ")}`
      : `rilancia ogni volta che esce ${tests.map(faceTest).join(" o ")}`,
  explode,
  raise: ({ bound }) => `alza ogni dado ad almeno ${numeral(bound)}`,
  lower: ({ bound }) => `abbassa ogni dado a non più di ${numeral(bound)}`,
  sort: ({ upwards }) => (upwards ? "metti in ordine crescente" : "metti in ordine decrescente"),
  count: ({ test, succeeds }) =>
    succeeds ? `conta quelli con ${faceTest(test)}` : `togli 1 per ognuno con ${faceTest(test)}`,
});

function faceTest({ relation, threshold }: Phrase.FaceTest): string {
  if (!threshold) return "la faccia più alta";
  const face = quantity(threshold);
  return {
    equal: face,
    unequal: `qualsiasi valore tranne ${face}`,
    less: `meno ${of(threshold)}`,
    atMost: `${face} o meno`,
    greater: `più ${of(threshold)}`,
    atLeast: `${face} o più`,
  }[relation];
}
