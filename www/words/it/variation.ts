import { outcome, whole } from "../../ui/format";
import type { Catalogue } from "..";
import { plural } from "./grammar";

export const variation: Catalogue["variation"] = {
  vary: (name) => `Fai variare ${name}`,
  fields: { from: "Da", to: "A", step: "A passi di" },
  tooFew: "L’intervallo deve finire almeno un passo dopo il suo inizio.",
  tooMany: (count, most) =>
    `Sono ${whole(count)} valori, e il massimo è ${whole(most)}. Restringi l’intervallo, o usa passi più lunghi.`,

  meanTitle: (name, from, to) => `La media, per ${name} da ${outcome(from)} a ${outcome(to)}`,
  chanceTitle: (name, from, to) => `La probabilità, per ${name} da ${outcome(from)} a ${outcome(to)}`,
  measures: { mean: "Media", pass: "Probabilità", text: (text) => `«${text}»` },
  ofEntry: (entry, text) => `${entry}: ${text}`,
  difference: "Secondo meno primo",
  gapInPoints: "Secondo meno primo, in punti",

  crossingKey: "Sorpasso",
  crossing: (rising, falling, name, [before, after]) =>
    `${rising} supera ${falling} quando ${name} passa da ${outcome(before)} a ${outcome(after)}.`,
  gap: (count, name, first, why) =>
    plural(count, {
      one: `Non c’è risposta quando ${name} vale ${outcome(first)}. ${why}`,
      other: `${whole(count)} valori non hanno risposta, il primo quando ${name} vale ${outcome(first)}. ${why}`,
    }),
  tooManyTexts: "I testi diversi sono troppi per disegnare una curva per ciascuno. Chiedi un numero o una condizione.",

  download: "Scarica le curve in CSV",
  fileName: (name) => `al variare di ${name}`,
};
