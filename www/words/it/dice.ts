import type { Catalogue } from "..";
import { chance, decimal, figure, outcome, whole } from "../format";
import { gallery, reference, topics } from "./dice-examples";
import { counted, plural, rolls } from "./grammar";

const times = counted("volta", "volte");
const withMean = (tally: string, mean?: number) => (mean === undefined ? tally : `${tally}, media ${decimal(mean)}`);

export const dice: Catalogue["dice"] = {
  roll: "Lancia",
  line: "Dadi da lanciare",
  result: "Risultato",
  reading: (readings, repeats) =>
    repeats > 1 ? `${times(repeats)}: ${readings.join("; poi ")}` : readings.join("; poi "),
  rolled: (title, values, dice) => [`${title}: ${values.join(", ")}`, ...dice].join(". "),
  keys: "Invio lancia, e Maiusc+Invio va a capo. La freccia in su richiama i lanci precedenti.",
  alternatives: "Se intendevi altro:",
  noOdds: "Servono le probabilità dei dadi qui sopra, che non ci sono ancora.",

  tray: {
    label: "L’ultimo lancio",
    orMore: (value, share) => `${outcome(value)} o più: ${chance(share)}`,
    chanceOfThis: (share) => `Probabilità: ${chance(share)}`,
    more: (count) =>
      plural(count, {
        one: "Nella cronologia c’è un altro lancio di questa riga.",
        other: `Nella cronologia ci sono altri ${whole(count)} lanci di questa riga.`,
      }),
  },

  rounds: {
    count: counted("giro", "giri"),
    numbered: (round) => `Giro ${whole(round)}`,
  },

  test: {
    answer: (passes) => (passes ? "Sì" : "No"),
    about: (count, tries) => `circa ${times(count)} su ${figure(tries)}`,
    failsAbout: (count, tries) => `e fallisce circa ${times(count)} su ${figure(tries)}`,
    always: "Sempre",
    never: "Mai",
    almostAlways: "Quasi sempre",
    almostNever: "Quasi mai",
    alwaysSeen: "In ogni lancio simulato",
    neverSeen: "In nessun lancio simulato",
  },

  tuple: {
    part: (name, index) => name ?? `parte ${whole(index + 1)}`,
    mean: (part) => `Media di ${part}`,
    noMean: "La media manca dove risultati rarissimi ed enormi potrebbero cambiarla.",
    margin: "Totale",
    corner: ([rows, columns]) => `${rows} ↓ ${columns} →`,
    cell: (names, values, share) => `${names[0]} ${values[0]}, ${names[1]} ${values[1]}: ${chance(share)}`,
    observedTitle: "La frequenza relativa nei tuoi lanci",
  },

  saved: {
    title: "Lanci salvati",
    saveThis: "Salva questo lancio come pulsante…",
    name: "Nome di questo lancio",
    exampleName: "Spada lunga",
    dice: "Dadi di questo lancio",
    set: "Raccolta di lanci salvati",
    setField: "Raccolta (facoltativa)",
    setName: "Nome di questa raccolta",
    exampleSet: "Un personaggio",
    noSet: "Senza raccolta",
    rename: "Rinomina",
    setInUse: "Un’altra raccolta ha già questo nome.",
    save: "Salva",
    replace: "Sostituiscilo",
    inUse: (name, text) => `«${name}» è già salvato, come ${text}.`,
    edit: "Modifica",
    editHint: "Tocca un lancio per cambiarne il nome, i dadi o la raccolta.",
    done: "Fatto",
    moveUp: (name) => `Sposta su ${name}`,
    moveDown: (name) => `Sposta giù ${name}`,
    delete: (name) => `Elimina ${name}`,
    deleted: (name) => `Hai eliminato «${name}».`,
    replaced: (name) => `Hai sostituito «${name}».`,
    rewritten: (name, text) => `Ora «${name}» lancia ${text}.`,
    refused: (name) =>
      `Il browser non ha salvato «${name}». Se non si libera spazio, resta solo finché questa scheda è aperta.`,
  },

  odds: {
    label: "Le probabilità",
    of: "Probabilità di",
    title: (text) => `Le probabilità di ${text}`,
    estimateTitle: (text) => `Probabilità stimate di ${text}`,
    estimateCaution: (count, margin) =>
      `Questa è una stima da ${rolls(count)} di una simulazione, non il valore esatto. Ogni probabilità è corretta entro ±${chance(margin)}, 19 volte su 20.`,
    estimateMeanwhile: "Intanto, stima",
    estimateInstead: "Stima con una simulazione",
    estimating: "Simulazione in corso…",
    absent: (isMeanToo) =>
      isMeanToo
        ? "Media e deviazione standard mancano: risultati rarissimi ed enormi potrebbero cambiarle."
        : "La deviazione standard manca: risultati rarissimi ed enormi potrebbero cambiarla.",
    exact: "Valore esatto",
    estimate: "Stima",
    outcomes: "Esiti",
    outcomesSeen: "Esiti osservati",
    mean: "Media",
    spread: "Dev. standard",
    median: "Mediana",
    range: "Intervallo",
    rangeSeen: "Intervallo osservato",
    leftOut: (count) =>
      plural(count, {
        one: "Manca 1 esito, non più probabile di questi. Lo trovi qui sotto, in «Tutti gli esiti».",
        other: `Mancano ${whole(count)} esiti, nessuno più probabile di questi. Li trovi qui sotto, in «Tutti gli esiti».`,
      }),
  },

  chart: {
    observed: "Frequenza osservata",
    band: "Variabilità casuale",
    bandKey: "Variabilità dovuta al caso (95%)",
    between: (low, high) => `da ${chance(low)} a ${chance(high)}`,
  },

  bulk: {
    roll: rolls,
    rolling: (count, text) => `In corso: ${rolls(count)} di ${text}`,
    finished: (count, text) => `Fatto: ${rolls(count)} di ${text}.`,
    stopped: (done, count, text) =>
      done === 0
        ? `Serie interrotta prima del primo lancio di ${text}.`
        : `Serie interrotta dopo ${rolls(done)} di ${text} su ${whole(count)}. La cronologia conserva quelli fatti.`,
    soFar: (count, mean) => withMean(`${rolls(count)} finora`, mean),
    sinceAfresh: (count, mean) => withMean(`${rolls(count)} da quando hai ricominciato`, mean),
    startAfresh: "Ricomincia",
    countAll: "Conta anche i lanci precedenti",
  },

  panels: {
    gallery: { title: "Esempi", hint: "Giochi veri, e lezioni di probabilità" },
    reference: { title: "Come si scrivono i dadi", hint: "Una breve guida" },
    table: { title: "Tutti gli esiti", hint: "Percentuali, frazioni e CSV" },
  },
  galleryGroups: { games: "Giochi", lessons: "Lezioni" },
  gallery,
  topics,
  reference,

  table: {
    oneIn: "1 su",
    fraction: "Frazione",
    noFractions: "Le frazioni mancano per le esplosioni e le stime, e dove sarebbero troppo lunghe.",
    estimated: (count) => `Questi sono gli esiti osservati in ${rolls(count)}, non le probabilità esatte.`,
    download: "Scarica il CSV",
    csvColumns: ["esito", "esattamente", "almeno", "al più", "uno su", "numeratore", "denominatore"],
    fileName: (text) => `probabilità di ${text}`,
    estimateFileName: (text) => `probabilità stimate di ${text}`,
  },
};
