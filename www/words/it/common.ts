import type { Catalogue } from "..";
import { chance, outcome, whole } from "../format";
import { plural } from "./grammar";

export const common: Catalogue["common"] = {
  title: "Longrun: probabilità di dadi e giochi da tavolo",
  views: { board: "Tabellone", dice: "Dadi", compare: "Confronta" },
  viewsLabel: "Sezioni",
  footer: {
    about: "Informazioni su Longrun",
    manual: "Manuale",
    manualAddress: "manual/index.it.html",
    licences: "Licenze",
    text: "Tutto avviene nel tuo browser, e nessun dato viene inviato. Monopoly è un marchio di Hasbro, che non ha alcun legame con Longrun.",
  },

  cannotStart: (reason) => `Longrun non può partire. ${reason}`,
  noWebAssembly: "Questo browser non ha WebAssembly, oppure l’ha disattivato.",
  coreNotFetched: (status) => `Non è stato possibile scaricare il suo WebAssembly (stato ${status}).`,
  updateWaiting: "È pronta una nuova versione di Longrun. Per avviarla, chiudi tutte le schede di Longrun e riaprilo.",
  notText: "Non è testo UTF-8. Salvalo di nuovo come UTF-8.",
  fileTooLarge: (megabytes) => `Supera il limite di ${whole(megabytes)} MB.`,

  link: {
    copy: "Copia il link",
    copied: "Link copiato. Apre questa sezione con queste impostazioni.",
    inAddressBar: "Il link è nella barra degli indirizzi: copialo da lì.",
    impossible:
      "Queste impostazioni contengono un errore o sono troppo grandi per un link. Un tabellone si può scaricare come file.",
    cutOff: "Il link è incompleto, quindi vedi la pagina iniziale. Ne manca la fine: fatti mandare il link intero.",
    damaged: "Il link è danneggiato, quindi vedi la pagina iniziale.",
    tooLong: "Il link è troppo lungo, quindi vedi la pagina iniziale.",
    newer: "Il link viene da una versione più recente di Longrun, quindi vedi la pagina iniziale.",
    unplayable: (reason) => `Il link è danneggiato, quindi vedi la pagina iniziale. ${reason}`,
  },

  messages: "Messaggi",
  undo: "Annulla",
  dismiss: "Chiudi",
  cancel: "Interrompi",
  tryAgain: "Riprova",
  working: "Calcolo in corso",
  cancelled: "Calcolo interrotto.",
  stale: "Non aggiornato: si riferisce ai dati precedenti",
  workerFailed: "Un calcolo in background non è riuscito. Non si è perso nulla: riprova, o ricarica la pagina.",
  notFetched: "Non è stato possibile scaricare questa parte. Ricarica la pagina.",
  languageNotFetched: "Non è stato possibile scaricare quella lingua. Ricarica la pagina.",
  wholeNumberWanted: (min, max) => `Usa un numero intero da ${whole(min)} a ${whole(max)}.`,

  live: {
    play: "Avvia",
    pause: "Pausa",
    one: "Un lancio",
    fullSpeed: "Veloce",
    reset: "Azzera",
    add: (count) => `+${whole(count)}`,
    stoppedAt: (count) => `Simulazione ferma al lancio ${whole(count)}.`,
    lost: (why) => `${why} Con «Azzera» parte una nuova simulazione.`,
    exactShare: (share) => `Probabilità, ${chance(share)}`,
    funnel: "Dove sta il 95% delle simulazioni",
    many: {
      title: (count, name) => `La frequenza di «${name}» in ${whole(count)} simulazioni indipendenti`,
      run: "Simulazione",
      oneRun: "Una simulazione",
      more: (count) => `Fanne altre ${whole(count)}`,
      inside: (inside, all) =>
        plural(inside, {
          one: `1 su ${whole(all)} finisce dentro l’imbuto.`,
          other: `${whole(inside)} su ${whole(all)} finiscono dentro l’imbuto.`,
        }),
    },
  },

  range: ({ from, to }) => (from === to ? outcome(from) : `da ${outcome(from)} a ${outcome(to)}`),
  extent({ lowest, highest }) {
    if (lowest === undefined) return highest === undefined ? "Non noto" : `Al massimo ${outcome(highest)}`;
    return highest === undefined ? `Almeno ${outcome(lowest)}` : `da ${outcome(lowest)} a ${outcome(highest)}`;
  },
  modes: { exactly: "Esattamente", atLeast: "Almeno", atMost: "Al più" },
  groupAxis: "Probabilità di ogni gruppo di valori",
  modeAxes: {
    exactly: "Probabilità di questo valore",
    atLeast: "Probabilità di questo valore o più",
    atMost: "Probabilità di questo valore o meno",
  },
  chartShows: "Il grafico mostra",

  die: {
    fates: {
      dropped: "scartato",
      rerolled: "rilanciato",
      exploded: "esploso",
      extra: "aggiunto",
      clamped: "limitato",
      success: "successo",
      failure: "fallimento",
    },
    rolled: (faces) => `è uscito ${faces.join(" e poi ")}`,
    inRound: (round) => `giro ${whole(round)}`,
    more: (count) => (count === 1 ? "e un altro" : `e altri ${whole(count)}`),
  },

  page: (first, last, total) => `da ${whole(first)} a ${whole(last)} su ${whole(total)}`,
  tableOf: (title) => `${title}: tabella`,
  showAsTable: (title) => `Mostra come tabella: ${title}`,
  downloadImage: (title) => `Scarica come immagine: ${title}`,
  imageFailed: "Non è stato possibile creare l’immagine.",
};
