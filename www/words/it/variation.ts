import type { Catalogue } from "..";
import { outcome, whole } from "../format";
import { list, plural } from "./grammar";

const TAIL = "risultati rarissimi ed enormi potrebbero cambiarlo";

const where = (names: string[], values: number[]) =>
  list(names.map((name, index) => `${name} vale ${outcome(values[index])}`));

export const variation: Catalogue["variation"] = {
  vary: (name) => `Fai variare ${name}`,
  rangeOf: (name) => `L’intervallo di ${name}`,
  fields: { from: "Da", to: "A", step: "A passi di" },
  tooFew: "L’intervallo deve finire almeno un passo dopo il suo inizio.",
  tooMany: (count, most) =>
    `Sono ${whole(count)} valori, e il massimo è ${whole(most)}. Restringi l’intervallo, o usa passi più lunghi.`,

  meanTitle: (name, from, to) => `La media, per ${name} da ${outcome(from)} a ${outcome(to)}`,
  chanceTitle: (name, from, to) => `La probabilità, per ${name} da ${outcome(from)} a ${outcome(to)}`,
  tableTitle: (figure, rows, columns) => `${figure}, al variare di ${rows} e ${columns}`,
  measures: { mean: "Media", pass: "Probabilità", text: (text) => `«${text}»` },
  ofEntry: (entry, text) => `${entry}: ${text}`,
  difference: "Secondo meno primo",
  gapInPoints: "Secondo meno primo, in punti",

  crossingKey: "Sorpasso",
  crossing: (rising, falling, name, [before, after]) =>
    `${rising} supera ${falling} quando ${name} passa da ${outcome(before)} a ${outcome(after)}.`,
  gap: (count, names, first, why) =>
    plural(count, {
      one: `Non c’è risposta quando ${where(names, first)}. ${why}`,
      other: `${whole(count)} valori non hanno risposta, il primo quando ${where(names, first)}. ${why}`,
    }),
  unsettled: (count) =>
    plural(count, {
      one: `In un caso manca il valore medio, perché ${TAIL}.`,
      other: `In ${whole(count)} casi manca il valore medio, perché ${TAIL}.`,
    }),
  absence: {
    tail: `Il valore manca, perché ${TAIL}.`,
    text: "Testi e tuple non hanno media né deviazione standard.",
    empty: "Il dado vuoto non ha risultati.",
  },
  tooManyTexts: "I testi diversi sono troppi per disegnare una curva per ciascuno. Chiedi un numero o una condizione.",
};
