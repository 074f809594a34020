import { chance, decimal, figure, outcome, whole } from "../../ui/format";
import type { Catalogue } from "..";
import { gallery, reference, topics } from "./dice-examples";
import { counted, plural, rolls } from "./grammar";

const degreesOfFreedom = counted("grado di libertà", "gradi di libertà");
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
    margin: "Totale",
    corner: ([rows, columns]) => `${rows} ↓ ${columns} →`,
    cell: (names, values, share) => `${names[0]} ${values[0]}, ${names[1]} ${values[1]}: ${chance(share)}`,
    observedTitle: "La frequenza relativa nei tuoi lanci",
  },

  saved: {
    saveFirst: "Salva questo lancio come pulsante…",
    saveOrDelete: "Salva questo lancio, o eliminane uno…",
    name: "Nome di questo lancio",
    exampleName: "Spada lunga",
    save: "Salva",
    done: "Fatto",
    delete: (name) => `Elimina ${name}`,
    deleted: (name) => `Hai eliminato «${name}».`,
    refused: (name) => `Il browser non ha salvato «${name}». Il suo pulsante resta solo finché questa scheda è aperta.`,
  },

  odds: {
    label: "Le probabilità",
    of: "Probabilità di",
    title: (text) => `Le probabilità di ${text}`,
    estimateTitle: (text) => `Probabilità stimate di ${text}`,
    estimateCaution: (count, margin) =>
      `Questa è una stima da ${rolls(count)} di una simulazione, non il valore esatto. Ogni probabilità è corretta entro ±${chance(margin)}, 19 volte su 20.`,
    methods: { estimate: "Stima con una simulazione", thorough: "Insisti con il calcolo esatto" },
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
    fairness: { title: "I miei lanci sono equi?", hint: "Verifica la cronologia" },
    ownDie: { title: "Verifica il mio dado", hint: "I lanci di un dado vero" },
    whyFair: { title: "Perché sono dadi equi", hint: "Dai byte alle facce" },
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

  fairness: {
    test: "Verifica",
    results: (text) => (text === undefined ? "I risultati dei dadi qui sopra" : `I risultati di ${text}`),
    faces: (die) => `Ogni ${die} lanciato, faccia per faccia`,
  },

  fit: {
    title: (text) => `I lanci di ${text} e le probabilità esatte`,
    share: "Frequenza relativa",
    noThrows: "Ancora nessun lancio.",
    needsExact:
      "Un test richiede le probabilità esatte, e queste sono una stima. I dadi si possono comunque verificare faccia per faccia.",
    impossible: (text, values) =>
      `Con ${text} non può uscire ${values.map(outcome).join(", ")}. Controlla i lanci, o la scelta del dado.`,
    headlines: {
      few: "Troppo pochi lanci per dirlo.",
      consistent: "Compatibile con dadi equi.",
      unlikely: "Improbabile con dadi equi.",
    },
    pValue: (share) =>
      share < 1e-6
        ? "Dei dadi equi darebbero uno squilibrio come questo, o maggiore, meno di una volta su un milione."
        : `Dei dadi equi darebbero uno squilibrio come questo, o maggiore, con probabilità ${chance(share)}.`,
    advice: {
      few: "Anche un dado truccato potrebbe dare questi risultati, quindi continua a lanciare.",
      consistent: "Nessun test può escludere un piccolo difetto.",
      unlikely: "Un test su cento lo dice anche di dadi equi, quindi riprova con nuovi lanci.",
    },
    statistic: (count, { chiSquare, degrees }) =>
      degrees === 0
        ? `${rolls(count)}.`
        : `${rolls(count)}; χ² = ${decimal(chiSquare)} con ${degreesOfFreedom(degrees)}.`,
  },

  whyFair: {
    source:
      "Qui ogni dado è estratto dalla sorgente crittografica di casualità del tuo browser. Questa fornisce dei byte, che devono diventare facce senza favorirne nessuna.",
    faces: "Per un dado con queste facce",
    oneByte: (values) => `Un byte casuale ha ${whole(values)} valori.`,
    twoBytes: (values) => `Due byte casuali hanno ${whole(values)} valori.`,
    even: (faces) => `Si dividono in parti uguali tra ${whole(faces)} facce, quindi non c’è nulla da correggere.`,
    uneven: (faces, spare, each) =>
      plural(spare, {
        one: `Distribuendoli tra ${whole(faces)} facce con il resto della divisione, ne avanza 1, che favorirebbe la faccia più bassa. Longrun scarta quel valore ed estrae di nuovo, così ogni faccia ne ha esattamente ${whole(each)}.`,
        other: `Distribuendoli tra ${whole(faces)} facce con il resto della divisione, ne avanzano ${whole(spare)}, che favorirebbero le ${whole(spare)} facce più basse. Longrun scarta quei valori ed estrae di nuovo, così ogni faccia ne ha esattamente ${whole(each)}.`,
      }),
    table: "Valori per ogni faccia",
    columns: ["Facce", "Solo con il resto", "Con lo scarto"],
    share: (ways, values) => `${whole(ways)} su ${whole(values)}`,
  },
};
