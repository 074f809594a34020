import type { Catalogue } from "..";
import { figure, whole } from "../format";
import { plural, rolls } from "./grammar";

export const lesson: Catalogue["lesson"] = {
  title: "In classe",
  enter: "In classe: guarda la frequenza stabilizzarsi",
  leave: "Esci dalla lezione",
  revealAndLeave: "Mostra ed esci",
  tooManyOutcomes: "Questo lancio ha troppi esiti per seguirli uno a uno. Fai una domanda, per esempio d1000 > 900.",
  teacher: { title: "Per l’insegnante", hint: "Domanda, seme e arresto" },
  manyRuns: { title: "Molte serie insieme", hint: "Come in una classe" },
  ownQuestion: "La tua domanda per la classe",
  seed: "Seme",
  noSeed: "Nessuno",
  stopAt: "Fermati al lancio",
  count: "Conta",
  outcome: "Esito",
  events: {
    exactly: (outcome) => outcome,
    atLeast: (outcome) => `${outcome} o più`,
    atMost: (outcome) => `${outcome} o meno`,
  },
  answer: (hasPassed) => (hasPassed ? "Sì" : "No"),

  roll: "Lancia",
  noRollsYet: "Ancora nessun lancio.",
  rollsUnit: (count) => plural(count, { one: "lancio", other: "lanci" }),
  question: (event) => `Quanto spesso esce ${event}?`,
  frequency: "Frequenza relativa",
  probability: "Probabilità",
  outOf: (some, all) => `${whole(some)} su ${whole(all)}`,
  hide: "Nascondi la risposta e ricomincia",
  reveal: "Mostra la risposta esatta",
  guess: "Fai una previsione, poi lancia e osserva.",
  law: "Più lanci fai, più la frequenza relativa tende ad avvicinarsi alla probabilità: è la legge dei grandi numeri.",
  expected: (mean, fewest, most) =>
    `Finora sarebbe uscito in media ${figure(mean)} volte. Di solito il caso dà da ${whole(fewest)} a ${whole(most)}.`,
  told: (rolled, event, hits, count) =>
    `Esce ${rolled}. Finora è uscito ${event} in ${rolls(hits)} su ${whole(count)}.`,

  frequencySoFar: (event) => `La frequenza relativa di ${event}, lancio dopo lancio`,
  rolls: "Lanci",
  everyOutcome: "Tutti gli esiti",
  caption: (text, count, seed) => `${text}, ${rolls(count)}${seed && `, seme ${seed}`}`,

  favourable: (event, favourable, possible) =>
    plural(favourable, {
      one: `1 caso favorevole su ${whole(possible)} dà ${event}`,
      other: `${whole(favourable)} casi favorevoli su ${whole(possible)} danno ${event}`,
    }),
  possible: (factors, possible) =>
    `I casi possibili, tutti equiprobabili, sono ${factors.length > 1 ? `${factors.map(whole).join(" × ")} = ` : ""}${whole(possible)}.`,
  noCases: "I casi si contano solo per pochi dadi, lanciati sempre allo stesso modo, così che siano equiprobabili.",
  grid: "I casi possibili: il primo dado per riga, il secondo per colonna",
  marks: ["·", "✓"],
  counts: "Frequenze",
  cases: "Casi",
  favourableCases: "Casi favorevoli",
  possibleCases: "Casi possibili",
  downloadCsv: "Scarica le frequenze in CSV",
  times: "Volte",
  share: "Frequenza",
};
