// A square's name may begin with an article ("Il ponte"), so it follows "casella" or a colon, never a preposition.

import { chance, decimal, outcome, percent, speed, whole } from "../../ui/format";
import type { Catalogue } from "..";
import { editor } from "./board-editor";
import { counted, list, plural, rolls, squares, turns } from "./grammar";
import { presetName } from "./presets";

type Board = Catalogue["board"];

const quoted = (name: string) => `«${name}»`;

const tries = counted("prova", "prove");
const rollsUnit = (count: number) => plural(count, { one: "lancio", other: "lanci" });

/** A square with no name goes by "Casella 7" already. «Via!» loses its mark, since a full stop follows. */
const theSquare = (name: string) => `casella ${name.replace(/^Casella (?=\d+$)|!$/, "")}`;

const settings = {
  board: "Tabellone",
  presets: {
    euler84: "Classico, Project Euler",
    official: "Classico, regole ufficiali",
    snakes: "Scale e serpenti",
    goose: "Gioco dell’oca",
    harbour: "Giro del porto",
  },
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
    editions:
      "Le edizioni britannica e italiana cambiano solo i nomi. Carte, prezzi e affitti restano quelli dell’edizione statunitense.",
    racePiles: "Ogni partita di una corsa comincia con i mazzi di nuovo in quest’ordine.",
    goose:
      "In questa edizione il pozzo costa due turni e la prigione tre. In molte altre si resta fermi finché non arriva un altro giocatore.",
  },

  classroom: "Per la classe",
  seed: "Seme, per ripetere la simulazione",
  noSeed: "Nessuno: del tutto casuale",
  seedInUse: (seed) => `Seme: ${seed}`,
  squareNames: "Nomi delle caselle",
  editions: { us: "Statunitensi", uk: "Britannici", it: "Italiani", codes: "Sigle" },
  hide: "Nascondi la risposta esatta, così la classe può provare a indovinare",
  reveal: "Mostra la risposta esatta",
} satisfies Partial<Board>;

const game: Board["game"] = {
  boardAndDice: (name, dice) => `${name}, con ${dice}.`,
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
    miss: (count) => `salta ${turns(count)}`,
    again: "lancia di nuovo",
    together: (deeds) => list(deeds),
  },
  cardWithText: (text, jump) => `${presetName(text)}, ${jump}`,
  way: {
    dice: "Con i dadi",
    visiting: "Con i dadi, in transito",
    doubles: "Troppi doppi",
    waiting: "In attesa in prigione",
    overshoot: "Ferma, per aver sforato",
    held: "Ferma, senza il totale per ripartire",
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
    byTheThrow: (name) => `Ripete la mossa, fino alla ${theSquare(name)}.`,
    misses: (count) => `Salta ${turns(count)}.`,
    again: "Lancia di nuovo.",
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
  meanLength: {
    roll: (mean) => `${decimal(mean)} lanci a partita`,
    turn: (mean) => `${decimal(mean)} turni a partita`,
  },
  meanChange: {
    roll: (before, now) => `${decimal(before)} → ${decimal(now)} lanci a partita`,
    turn: (before, now) => `${decimal(before)} → ${decimal(now)} turni a partita`,
  },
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
  longRunLede: "Dove si ferma una pedina, alla lunga?",
  raceLede: "Una partita è questione di fortuna. Migliaia, no.",
  longRunHelp: "Guarda le frequenze avvicinarsi alle probabilità esatte.",
  guessHelp: "Fai qualche lancio, e prova a indovinare.",
  follow: "Casella da seguire",
  transport: {
    play: "Avvia",
    pause: "Pausa",
    fullSpeed: "Al massimo",
    reset: "Azzera",
    add: (count) => plural(count, { one: "Un lancio", other: `+${whole(count)}` }),
  },
  stoppedAt: (count) => `Simulazione ferma a ${rolls(count)}.`,
  runLost: (why) => `${why} Con «Azzera» parte una nuova simulazione.`,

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
  exactShare: (share) => `Probabilità, ${chance(share)}`,
  funnel: "Dove sta il 95% delle simulazioni",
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
  independentRuns: (count, name) => `${whole(count)} simulazioni indipendenti: ${name}`,
  run: "Simulazione",
  oneRun: "Una simulazione",
  drawMore: (count) => `Fanne altre ${whole(count)}`,
  endInside: (inside, all) =>
    plural(inside, {
      one: `1 su ${whole(all)} finisce dentro l’imbuto.`,
      other: `${whole(inside)} su ${whole(all)} finiscono dentro l’imbuto.`,
    }),
  seedHelp: "Perché tutti vedano la stessa simulazione, scegli un seme nelle Impostazioni e invia il link.",

  figures: "Tutti i numeri",
  figuresHint: "Tabella e CSV",
  finishedHere: { roll: "Lanci finiti qui", turn: "Turni finiti qui" },
  margin: "Margine",
  marginHelp: "Il 95% delle simulazioni di questa durata resta entro il margine.",
  imprisoned: { simulated: "Di cui in prigione: simulato", exact: "Di cui in prigione: esatto" },
  race,
} satisfies Partial<Board>;

const fromHere: Board["fromHere"] = {
  lede: "Da dove si trova, la pedina finirà su queste caselle?",
  from: "La pedina parte da",
  inJail: "Da prigioniera",
  pressing: "Un clic su una casella",
  presses: { targets: "Sceglie un obiettivo", token: "Sposta la pedina" },
  targets: "Obiettivi",
  clear: "Togli gli obiettivi",
  countIn: "Guarda avanti in",
  ahead: { roll: (count) => `Entro ${rolls(count)}`, turn: (count) => `Entro ${turns(count)}` },
  spread: "Scorri",
  stop: "Ferma",

  noTargets: "Premi qualche casella",
  answer: {
    roll: (odds, count) => (count === 1 ? `${odds} con questo lancio` : `${odds} entro ${rolls(count)}`),
    turn: (odds, count) => (count === 1 ? `${odds} in questo turno` : `${odds} entro ${turns(count)}`),
  },
  fromSquare: (name) => `La pedina parte dalla ${theSquare(name)}.`,
  fromJail: "La pedina parte da prigioniera.",
  toNamed: (names) => `È la probabilità che si fermi sulla casella ${list(names.map(quoted), "disjunction")}.`,
  sendsOn: (name) => `La casella ${quoted(name)} manda la pedina altrove, e questo non conta come fermata.`,
  toMany: (count) => `È la probabilità che si fermi su almeno una di ${squares(count)}.`,
  heat: {
    roll: (count) => `Probabilità esatta (%) di essere qui dopo ${rolls(count)}`,
    turn: (count) => `Probabilità esatta (%) di essere qui dopo ${turns(count)}`,
  },
  rent: {
    roll: (rent, count) => `Affitto atteso in ${rolls(count)}: ${rent}`,
    turn: (rent, count) => `Affitto atteso in ${turns(count)}: ${rent}`,
  },
  modelled:
    "Conta ogni lancio che finisce su un obiettivo. Non contano la partenza, né una casella che manda la pedina altrove. I colori mostrano solo dove si trova alla fine.",
  raceModelled: "Conta solo questa partita: una corsa finita resta finita.",

  curve: "La probabilità, guardando più avanti",
  aheadAxis: { roll: "Lanci da fare", turn: "Turni da giocare" },
  chanceAxis: "Probabilità di fermarsi almeno una volta",
  convergence: "La stessa domanda, provata tante volte",
  tries: "Prove",
  hitsAxis: "Frequenza relativa dei successi",
  addTries: (count) => plural(count, { one: "Una prova", other: `+${whole(count)}` }),
  noTries: "Ancora nessuna prova.",
  simulated: (count, share) => `Simulazione: ${percent(share)} su ${tries(count)}.`,
  stoppedAt: (count) => `Simulazione ferma a ${tries(count)}.`,
};

const buy = {
  buyLede: "Quali proprietà rendono di più?",
  buyHelp:
    "L’affitto è quanto puoi aspettarti da ogni lancio di un avversario. Il rientro è il numero dei suoi lanci che ripaga prezzo ed edifici.",
  youOwn: "Possiedi",
  owned: {
    alone: "Una sola proprietà",
    wholeGroup: "Tutto il gruppo",
    houses: counted("casa", "case"),
    hotel: "Un albergo",
  },
  rentHeat: (owned) => `${owned}: affitto per ogni lancio avversario`,
  rentNote: "L’affitto atteso su ogni casella, per ogni lancio di un avversario.",
  list: "Elenca",
  groups: "Gruppi",
  properties: "Proprietà",
  rankBy: "Ordina per",
  rent: "Affitto",
  payback: "Rientro",
  ranked: {
    rent: (owned) => `${owned}: prima gli affitti più alti`,
    payback: (owned) => `${owned}: prima i rientri più rapidi`,
  },
  rentsName: "Affitto e rientro",
  rentColumn: "Affitto per lancio avversario",
  paybackColumn: "Lanci avversari per rientrare",
} satisfies Partial<Board>;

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
  editing: "Modifica in corso",
  editingNote: "Scegli una casella per modificarla.",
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
  downloadCsv: "Scarica il CSV",
  downloadCsvOf: (name) => `Scarica il CSV: ${name}`,
  conditions: "Tabellone, dadi e regole",

  game,
  editor,
  fromHere,
  ...settings,
  ...moves,
  ...longRun,
  ...buy,
  ...comparison,
  ...library,
};
