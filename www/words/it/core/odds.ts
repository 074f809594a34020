import type { OddsFault } from "#page";
import { whole } from "../../format";
import { plural } from "../grammar";
import type { Wordings } from "./wording";

export const oddsFaults: Wordings<OddsFault> = {
  divisionByZero: "Qui si divide per zero.",
  exponentNotWhole: "Un esponente deve essere un numero intero.",
  textAsNumber: "Questo è un testo, ma serve un numero.",
  tupleAsNumber: "Questa è una tupla, ma serve un numero.",
  facesNotWhole: "Un dado deve avere un numero intero di facce, almeno 1.",
  countNotWhole: "Il numero di dadi deve essere intero, da 0 in su.",
  rankNotWhole: ({ least }) => `Qui serve un numero intero, da ${least} in su.`,
  rangeNotWhole: "Un intervallo va da un numero intero a un altro.",
  straightNotWhole: "straight cerca una scala di numeri interi, e questo gruppo può contenere altro.",
  rankPastPool: "nth chiede un dado oltre la fine del gruppo. Per evitarlo, controlla prima il suo count con if.",
  drawsTooMany: ({ cards }) =>
    plural(cards, {
      one: "Si pescano troppe carte: ce n’è una sola.",
      other: `Si pescano troppe carte: ce ne sono solo ${whole(cards)}.`,
    }),
  endlessReroll: "Ogni faccia va rilanciata, quindi questo lancio non finisce mai.",
  endlessExplosion: "Ogni faccia esplode, quindi questo lancio non finisce mai.",
  endlessLoop: "Questo ciclo può arrivare a un valore da cui non esce più.",
  loopTooLong:
    "Un ciclo ha al massimo 100.000 giri, entro i limiti di un singolo lancio, e a questo possono non bastare.",
  givenCannotHold: "La condizione dopo given non può mai verificarsi, o non per ogni valore dei nomi precedenti.",
  givenTooRare: "La condizione dopo given si verifica troppo di rado per lanciare, o mai.",
  numberTooLarge:
    "Si supera il limite di 9.007.199.254.740.991, che vale per gli interi e per i due termini di una frazione.",
  tooManyDice: "Un lancio ha al massimo 1.000.000 di dadi, compresi rilanci ed esplosioni.",
  tooManyFaces: "Un dado ha al massimo 1.000.000.000 di facce.",
  textTooLong: "Un gruppo di testi occupa al massimo 100.000 byte.",
  overBudget: "Le probabilità esatte di questo lancio richiedono più calcoli di quelli consentiti.",
  tableTooLarge:
    "Le probabilità esatte comprendono al massimo 2.000.000 di esiti, in non più di 150 MB, e qui sono di più.",
  effortOutOfRange: ({ most }) => `Il valore di effort è un numero maggiore di 0, e al massimo ${most}.`,
  impossibleOutcome: ({ outcome }) => `Con questi dadi non può uscire ${outcome}.`,
};
