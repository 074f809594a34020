// A square's name may begin with an article ("Il ponte"), so it follows "casella" or a colon, never a preposition.

import type { Catalogue } from "..";
import { decimal, outcome, percent, speed, whole } from "../format";
import { counted, list, plural, rolls, squares, turns } from "./grammar";
import { presetName, theSquare } from "./presets";

type Board = Catalogue["board"];

const anyOf = (totals: number[]) => list(totals.map(outcome), "disjunction");
const rollsUnit = (count: number) => plural(count, { one: "lancio", other: "lanci" });

const settings = {
  board: "Tabellone",
  presets: {
    euler84: "Classico, Project Euler",
    official: "Classico, regole ufficiali",
    us: "Stati Uniti",
    london: "Londra, carta Kings Cross",
    marylebone: "Londra, carta Marylebone",
    italy: "Italia, Editrice Giochi",
    snakes: "Scale e serpenti",
    goose: "Gioco dell’oca",
    colours: "Il sentiero degli aquiloni, con le carte",
    harbour: "Giro del porto",
  },
  byCards: "Carte",
  notTaken: (field) => `«${field}» resta com’era: ciò che hai scritto non era valido.`,
  unsavedBoard: (name) => `${name} (non salvato)`,
  leftUnsaved: (name) => `Le modifiche a «${name}» non sono state salvate.`,
  faces: "N. di facce",
  settings: "Impostazioni",
  dice: "Dadi: qualsiasi espressione a valori interi",
  sicherman: "Dadi di Sicherman",
  countWhere: "Conta dove",
  countPer: { roll: "finisce ogni lancio", turn: "finisce ogni turno" },
  inJail: "In prigione",
  leaveJail: { pay: "Paga ed esci subito", wait: "Aspetta un doppio" },
  doublesToJail: "Doppi per la prigione (0: mai)",
  jailEndsDoubles: "Finire in prigione interrompe la serie di doppi",
  chainMoves: "Ha effetto anche una casella raggiunta con una carta o un salto",

  realPiles: "Mazzi di carte reali",
  pilesHelp:
    "Nei libri ogni carta si estrae con reimmissione. Al tavolo il mazzo si mescola una volta e ogni carta torna in fondo, così ogni ordine ha il suo lungo periodo.",
  usePiles: "Usa mazzi reali",
  pilesInUse: "Mazzi reali: in uso",
  shuffle: "Mescola",
  fromTheTop: (deck) => `${deck}, dalla prima carta`,
  fromTextbook: "Gli scarti maggiori dalle probabilità dei libri, in punti percentuali",
  gap: "Scarto",

  modelled: {
    jailCard:
      "La carta «Uscite gratis di prigione» non si conserva: torna subito nel mazzo, come ogni carta che non fa muovere.",
    namesOnly: "Cambiano solo i nomi: carte e affitti sono statunitensi. Le altre edizioni sono nell’elenco.",
    racePiles: "Ogni partita di una corsa comincia con i mazzi di nuovo in quest’ordine.",
    goose:
      "In questa edizione il pozzo costa due turni e la prigione tre. In molte altre si resta fermi finché non arriva un altro giocatore.",
  },

  classroom: "Per la classe",
  classroomHint: "Passi, seme ed errore",
  addRolls: "Aggiungi lanci",
  showDifference: "Colora il tabellone con la differenza dal valore esatto",
  seed: "Seme, perché un link dia a tutti gli stessi lanci",
  noSeed: "Nessuno: del tutto casuale",
  seedInUse: (seed) => `Seme: ${seed}`,
  squareNames: "Nomi delle caselle",
  editions: { us: "Statunitensi", uk: "Britannici", it: "Italiani", codes: "Sigle" },
  hide: "Nascondi la risposta esatta, così la classe può provare a indovinare",
  reveal: "Mostra la risposta esatta",
} satisfies Partial<Board>;

const game: Board["game"] = {
  boardAndDice: (name, dice) => `${name}, con ${dice}.`,
  boardAndCards: (name) => `${name}, con le carte.`,
  againOn: (totals) => `Con ${anyOf(totals)} si lancia di nuovo.`,
  doublesToJail: (count) =>
    count === 0
      ? "I doppi non mandano mai in prigione."
      : plural(count, {
          one: "Ogni doppio manda in prigione.",
          other: `${whole(count)} doppi di fila mandano in prigione.`,
        }),
  leaveJail: { pay: "Chi è in prigione paga ed esce.", wait: "Chi è in prigione aspetta un doppio." },
  jailEndsDoubles: "La prigione interrompe la serie di doppi.",
  jailKeepsDoubles: "La prigione non interrompe la serie di doppi.",
  overshoot: { stay: "Chi sfora resta fermo.", bounce: "Chi sfora torna indietro.", win: "Chi sfora vince." },
  noRollAgain: "Un doppio non dà un altro lancio.",
  noChainMoves: "Una casella raggiunta con una carta o un salto non ha effetto.",
  realPiles: "Le carte vengono da mazzi reali.",
  per: { roll: "Conteggio per lancio.", turn: "Conteggio per turno." },
};

const moves = {
  jump: {
    none: "nessuna mossa",
    jail: "vai in prigione",
    to: (name) => `vai alla ${theSquare(name)}`,
    back: (steps) => `torna indietro di ${whole(steps)}`,
    forward: (steps) => `avanza di ${whole(steps)}`,
    throw: "ripeti la mossa",
    next: (group, times) =>
      times === 1
        ? `vai alla prossima casella del gruppo «${presetName(group)}»`
        : `avanza di ${squares(times)} del gruppo «${presetName(group)}»`,
    nextColour: (colour, times) =>
      times === 1
        ? `vai alla prossima delle ${presetName(colour)}`
        : `avanza di ${squares(times)} ${presetName(colour)}`,
    miss: (count) => `salta ${turns(count)}`,
    again: { dice: "lancia di nuovo", cards: "pesca di nuovo" },
    together: (deeds) => list(deeds),
  },
  marks: {
    miss: ({ miss = 0 }) => `salta ${turns(miss)}`,
    stop: () => "una mossa che andrebbe oltre si ferma qui",
    lock: ({ leaveOn = [] }) => {
      const keys = leaveOn.map((key) =>
        typeof key === "string" ? `una carta per le ${presetName(key)}` : outcome(key),
      );
      return `si riparte solo con ${list(keys, "disjunction")}`;
    },
    finish: () => "l’arrivo",
  },
  cardWithText: (text, jump) => `${presetName(text)}, ${jump}`,
  way: {
    dice: "Con i dadi",
    visiting: "Con i dadi, in transito",
    doubles: "Troppi doppi",
    waiting: "In attesa in prigione",
    overshoot: "Ferma, per aver sforato",
    held: "Ferma, senza ciò che serve per ripartire",
    stop: "Fermata qui dalla casella",
    missed: "Un turno saltato qui",
    special: (name) => `Un lancio speciale dalla ${theSquare(name)}`,
    square: (name) => `Dalla ${theSquare(name)}`,
    card: (deck, card) => `${deck}: ${card}`,
  },
  narration: {
    dice: ({ total, double, name }) =>
      double
        ? `Esce ${outcome(total)}, un doppio: va alla ${theSquare(name)}.`
        : `Esce ${outcome(total)}: va alla ${theSquare(name)}.`,
    doubles: ({ total }) => `Esce ${outcome(total)}: un doppio di troppo, e va in prigione.`,
    waiting: ({ total }) => `Esce ${outcome(total)}: niente doppio, e resta in prigione.`,
    overshoot: ({ total, name }) => `Esce ${outcome(total)}: è troppo, e resta sulla ${theSquare(name)}.`,
    held: ({ total, name }) =>
      `Esce ${outcome(total)}: non è il totale per ripartire, e resta sulla ${theSquare(name)}.`,
    special: ({ total, name }) => `Esce ${outcome(total)} con un lancio speciale: va dritta alla ${theSquare(name)}.`,
    missed: ({ name }) => `Salta un turno sulla ${theSquare(name)}.`,
    stop: ({ total, name }) => `Esce ${outcome(total)}, ma deve fermarsi sulla ${theSquare(name)}.`,
    drawn: (card, name) => `Pesca «${card}», ed è sulla ${theSquare(name)}.`,
    heldByCard: (card, name) => `Pesca «${card}»: non è la carta per ripartire, e resta sulla ${theSquare(name)}.`,
    byTheThrow: (name) => `Ripete la mossa, fino alla ${theSquare(name)}.`,
    misses: (count) => `Salta ${turns(count)}.`,
    again: { dice: "Lancia di nuovo.", cards: "Pesca di nuovo." },
    sent: (name) => `Passa alla ${theSquare(name)}.`,
    card: (card) => `${card}.`,
    cardTo: (card, name) => `${card}: ${name}.`,
    atLast: (name) => `Alla fine si ferma sulla ${theSquare(name)}.`,
  },
} satisfies Partial<Board>;

const race: Board["race"] = {
  length: "Quanto dura una partita",
  lengthAxis: "Lanci, per un giocatore",
  gamesAxis: "Percentuale di partite",
  inRolls: "In lanci",
  inTurns: "In turni, compresi quelli saltati",
  meanLength: { roll: (mean) => `${mean} lanci a partita`, turn: (mean) => `${mean} turni a partita` },
  mean: "Media",
  spread: "Dev. standard",
  median: "Mediana",
  ninetieth: "Il 90% entro",
  shortest: "Minimo",
  noGames: "Nessuna partita simulata è ancora finita.",
  simulated: (games, mean) =>
    plural(games, {
      one: `Simulazione: 1 partita, di ${rolls(mean)}.`,
      other: `Simulazione: ${whole(games)} partite, con una media di ${decimal(mean)} lanci.`,
    }),
  whoWins: (players) => `Chi vince, tra ${whole(players)} giocatori che non interagiscono`,
  players: "Giocatori",
  seat: "Ordine di gioco",
  seatNumber: (seat) => `${seat}º giocatore`,
  wins: "Vince",
};

const longRun = {
  longRunHelp: "Una pedina gioca senza sosta, e le sue frequenze si avvicinano alle probabilità esatte.",
  guessHelp: "Fai qualche lancio, e prova a indovinare.",
  follow: "Casella da seguire",

  shareHeat: {
    simulated: { roll: "% simulata dei lanci che finiscono qui", turn: "% simulata dei turni che finiscono qui" },
    exact: { roll: "% esatta dei lanci che finiscono qui", turn: "% esatta dei turni che finiscono qui" },
  },
  visitsHeat: {
    simulated: { roll: "Visite a partita, simulate", turn: "Turni finiti qui a partita, simulati" },
    exact: { roll: "Visite a partita, esatte", turn: "Turni finiti qui a partita, esatti" },
  },
  differenceHeat: "Simulato meno esatto, in punti percentuali",

  tokenOn: (name) => `La pedina è sulla ${theSquare(name)}.`,
  tooFast: "Troppo veloce da seguire. Ogni lancio è comunque estratto e giocato.",
  rollsUnit,
  rollsAtSpeed: (count, rate) => `${rollsUnit(count)}, ${speed(rate)} al secondo`,
  modalKey: (modal, top) => `${modal} indica le caselle ${list(top.map(String))}.`,
  noRollsYet: "Ancora nessun lancio.",
  withinNoise: "Il caso può ancora cambiare l’ordine simulato.",
  clearOfNoise: "L’ordine simulato non dipende più dal caso.",

  units: { roll: "Lanci", turn: "Turni" },
  shareAxis: { roll: "Frequenza relativa, per lancio", turn: "Frequenza relativa, per turno" },
  shareSoFar: (name) => `${name}: la frequenza relativa finora`,
  errorTitle: "Legge dei grandi numeri: lanci ×100, errore ÷10",
  errorAxis: "Somma degli scarti dal valore esatto, su tutte le caselle",
  totalError: "Errore totale",
  expected: "Atteso",
  expectedFalling: "Atteso, cala come 1/√N",

  ways: (name) => `Come si arriva alla ${theSquare(name)}`,
  likeliestWays: (name, count) => `Come si arriva alla ${theSquare(name)}: ${whole(count)} modi, i più probabili`,
  neverReached: (name) => `Alla lunga, nessuna pedina si ferma sulla ${theSquare(name)}.`,
  wayColumn: "Modo",
  part: "Quota",
  jailParts: (imprisoned, visiting) => `Cioè ${percent(imprisoned)} in prigione e ${percent(visiting)} in transito.`,

  manyRuns: "Tante simulazioni",
  manyRunsHint: "Come in una classe",

  figures: "Tutti i numeri",
  figuresHint: "Tabella e CSV",
  finishedHere: { roll: "Lanci finiti qui", turn: "Turni finiti qui" },
  margin: "Margine",
  marginHelp: "Il 95% delle simulazioni di questa durata resta entro il margine.",
  imprisoned: { simulated: "Di cui in prigione: simulato", exact: "Di cui in prigione: esatto" },
  race,
} satisfies Partial<Board>;

const matrix: Board["matrix"] = {
  download: "Scarica la matrice di transizione",
  help: {
    roll: "In CSV: la probabilità che un lancio porti dallo stato di ogni riga a quello di ogni colonna.",
    turn: "In CSV: la probabilità che un turno porti dallo stato di ogni riga a quello di ogni colonna.",
  },
  tooLarge: "Questo gioco ha più di 1000 stati, troppi per scaricarne la matrice di transizione.",
  fileName: (board) => `${board} matrice di transizione`,
  corner: "Da ogni riga a ogni colonna.",
  prisoner: (failed) =>
    failed === 0
      ? "in prigione"
      : plural(failed, { one: "in prigione dopo 1 tentativo", other: `in prigione dopo ${failed} tentativi` }),
  doubles: counted("doppio", "doppi"),
  again: "con un altro lancio",
  goesOn: "a turno in corso",
  misses: (count) => `${turns(count)} da saltare`,
  pile: (deck, top) => `${deck} alla carta ${whole(top + 1)}`,
};

const comparison = {
  pin: "Fissa queste probabilità",
  pinHelp: "Poi cambia una regola, e guarda la differenza.",
  unpin: "Sblocca",
  pinned: (game) => `Probabilità fissate: ${game}`,
  pinnedElsewhere: (game) => `Fissate su un altro tabellone, quindi non confrontate: ${game}`,
  changeUnits: { points: "in punti percentuali", visits: "in visite a partita" },
  changeFromPin: (unit) => `Variazione esatta dalle probabilità fissate, ${unit}`,
  changeSince: (count, unit) =>
    plural(count, {
      one: `Variazione esatta dovuta all’ultima modifica, ${unit}`,
      other: `Variazione esatta dovuta alle ultime ${whole(count)} modifiche, ${unit}`,
    }),
  noChange: "Nessuna casella ha cambiato probabilità.",
  changesName: "Variazioni delle probabilità",
  before: "Prima",
  now: "Ora",
  change: "Variazione",
} satisfies Partial<Board>;

const library = {
  untitled: "Tabellone senza nome",
  numberedCopy: (name, copy) => `${name} ${copy}`,
  saved: (name) => `Il tabellone «${name}» è salvato in questo browser.`,
  savedBeside: (name, copy) =>
    `«${name}» è stato salvato di nuovo da quando l’hai aperto, quindi il tuo gli sta accanto, come «${copy}».`,
  notSaved: (name) => `Non è stato possibile salvare «${name}» in questo browser. Scaricalo per conservarlo.`,
  savedIsDamaged: (name) => `Il tabellone «${name}» è danneggiato e non si può aprire.`,
  deleted: (name) => `Hai eliminato «${name}».`,
  notDeleted: (name) => `Non è stato possibile eliminare «${name}».`,
} satisfies Partial<Board>;

export const board: Board = {
  stage: "Il tabellone",
  loading: "Preparo il tabellone…",
  side: "Impostazioni e risposte",
  squares: "Caselle",
  question: "Domanda",
  questions: { longRun: "Alla lunga", fromHere: "Da qui", buy: "Acquisti", edit: "Modifica" },
  asks: {
    longRun: "Su quali caselle si capita di più?",
    fromHere: "La pedina capiterà su queste caselle?",
    whoWins: "Chi vincerà, da qui?",
    buy: "Quali proprietà rendono di più?",
    nextStep: "Che cosa mi conviene comprare?",
    edit: "Cambia il tabellone, o crea il tuo",
  },
  topic: "Tipo di risposta",
  topics: {
    fromHere: "Caselle da toccare",
    whoWins: "Chi vincerà",
    buy: "Tutte le proprietà",
    nextStep: "La mia mossa",
  },
  isSplit:
    "Una pedina può restare confinata in parti diverse di questo tabellone. Le probabilità esatte sono la media di molte simulazioni, e nessuna da sola vi converge.",

  heatShows: "I colori mostrano",
  simulated: "Simulato",
  exact: "Esatto",
  difference: "Differenza",
  square: "Casella",
  squareNumber: (index) => `Casella ${index}`,
  nameAndNumber: (name, index) => `${name} (${index})`,
  number: "N.",
  name: "Nome",
  odds: "Probabilità",
  choose: "Scegli…",
  downloadImage: (name) => `Scarica come immagine: ${name}`,
  imageFailed: "Non è stato possibile creare l’immagine.",
  downloadCsv: "Scarica il CSV",
  downloadCsvOf: (name) => `Scarica il CSV: ${name}`,
  conditions: "Tabellone, dadi e regole",

  game,
  matrix,
  ...settings,
  ...moves,
  ...longRun,
  ...comparison,
  ...library,
};
