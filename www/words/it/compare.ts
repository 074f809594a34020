import type { Catalogue } from "..";
import { whole } from "../format";
import { anyDiceNote } from "./core/anydice";
import { counted, list } from "./grammar";

const dice = counted("dado", "dadi");

export const compare: Catalogue["compare"] = {
  question: "Domanda",
  questions: { entries: "Fianco a fianco", duel: "Duello", anydice: "AnyDice" },

  heading: "Quali dadi sono migliori?",
  name: "Nome",
  entry: (number) => ({ name: `Nome della voce ${number}`, dice: `Dadi della voce ${number}` }),
  unnamed: (number) => `Voce ${number}`,
  remove: (number) => `Togli la voce ${number}`,
  add: "Aggiungi dadi",
  shared: {
    add: "Definizioni comuni",
    label: "Definizioni comuni",
    hint: "Un def o un let per riga. Ogni voce può usarli.",
    isRoll: "Qui vanno solo righe def e let. Metti il tiro in una voce.",
  },
  showError: "Mostra dove",

  program: {
    heading: "Esegui un programma AnyDice",
    label: "Programma AnyDice",
    openFile: "Apri un file",
    notOpened: (name, why) => `${name} non è stato aperto. ${why}`,
    noOutputs: "Il programma non ha nessun output.",
    note: (note) => anyDiceNote(note),
    notAffiliated: "Longrun non è affiliato ad AnyDice.",
    looksLikeOne: "Sembra un programma AnyDice.",
    run: "Eseguilo come AnyDice",
  },

  examples: {
    efron: "Prova i dadi di Efron",
    attacks: "Prova due attacchi",
    pool: "Prova una riserva di dadi",
    blank: "Ricomincia da capo",
    careful: "Preciso",
    mighty: "Poderoso",
    successes: "Almeno k successi",
  },

  library: {
    title: "Salva, apri o ricomincia",
    name: { entries: "Nome di questo confronto", anydice: "Nome di questo programma" },
    save: "Salva",
    saved: (name) => `«${name}» è stato salvato in questo browser.`,
    notSaved: (name) => `La memoria ha rifiutato «${name}». Non è ancora salvato.`,
    inUse: (name) => `«${name}» è già salvato, ed è diverso.`,
    replace: "Sostituiscilo",
    open: (name) => `Apri ${name}`,
    isDamaged: (name) => `«${name}» è danneggiato, e non si può aprire.`,
    delete: (name) => `Elimina ${name}`,
    deleted: (name) => `«${name}» è stato eliminato.`,
    notDeleted: (name) => `La memoria ha rifiutato di eliminare «${name}».`,
    savedList: "Salvati",
    unsavedList: "Recenti, non salvati",
    setAside: "Il tuo lavoro è conservato.",
    goBack: "Torna al tuo lavoro",
    displaced: "Il lavoro non salvato è conservato in «Salva, apri o ricomincia».",
  },

  chart: "Le probabilità a confronto",
  yesOrNo: "La probabilità di un sì",
  chance: "Probabilità",
  result: "Risultato",
  noneChosen: "Spunta una riga delle statistiche per vederla nel grafico.",
  someChosen: (chosen, all) => `Nel grafico: ${whole(chosen)} su ${whole(all)}. Spunta gli altri qui sotto.`,
  asWritten: (values) => `Con i valori scritti: ${list(values)}`,
  statistics: "Statistiche",
  statisticsColumns: ["Media", "Dev. st.", "Mediana", "5° perc.", "95° perc."],
  statisticsKey: "Almeno nove tiri su dieci cadono tra il 5° e il 95° percentile.",
  range: "Valori",
  rangeColumns: ["Minimo", "Massimo", "Nota"],
  chartAll: "Tutti",
  outcomes: "Tutti i risultati",
  csvOf: (title) => `Scarica in CSV: ${title}`,
  matrix: "Chi batte chi",
  rollsHigherThan: "Fa più di",
  matrixKey:
    "La probabilità che ogni riga faccia più di ogni colonna. È evidenziata dove fare di più è più probabile che fare di meno.",
  chooseFewer: "Spunta al massimo otto righe per vedere chi batte chi.",
  cycle: (names) => `Questi dadi si battono in cerchio: ${[...names, names[0]].join(" batte ")}.`,

  duel: {
    heading: "Chi fa di più?",
    lede: "Un lancio a testa, e vince il totale più alto.",
    sides: [
      { name: "Nome del primo sfidante", dice: "Dadi del primo sfidante" },
      { name: "Nome del secondo sfidante", dice: "Dadi del secondo sfidante" },
    ],
    likelier: (name) => `${name} ha più probabilità di vincere.`,
    tied: "Nessuno dei due ha più probabilità di vincere.",
    undecided: "Troppo vicini per decidere.",
    wins: (name) => `Vince ${name}`,
    tie: "Pareggio",
    noChances: "Le probabilità esatte sono troppo lunghe da calcolare, ma il verdetto è certo.",
    arguments: {
      symmetry:
        "Deciso per simmetria. Le somme di dadi semplici sono simmetriche rispetto alla media, quindi è favorito chi ha la somma di (facce + 1) più grande, contando due volte le costanti.",
      weights:
        "Deciso contando, con numeri interi, tutti i modi di vincere e di perdere. Con dadi come questi, non sempre vince la media più alta.",
      wideGap: "Deciso dalle probabilità esatte, la cui differenza supera di molto ogni arrotondamento.",
      sameDice: "Deciso perché i due lanciano gli stessi dadi, quindi nessuno può essere in vantaggio.",
      cutOff:
        "Le esplosioni sono seguite solo fino a un certo punto, e la differenza tra i due è minore di quanto resta escluso.",
    },
  },

  contest: {
    title: "Incolla un problema di gara",
    form: "Forma del problema",
    forms: { either: "Qualsiasi", counts: "Facce", ranges: "Intervalli" },
    layouts: {
      either:
        "M e N, poi le facce degli M dadi di Alice e degli N di Bob; oppure due righe con le facce minime e massime",
      counts: "M e N, poi le facce degli M dadi di Alice, poi degli N di Bob",
      ranges: "Una riga per Alice e una per Bob, ciascuna con la faccia minima e massima di due dadi",
    },
    fitsBoth: "Il testo va bene per entrambe le forme del problema. Quale intendi?",
    readAs: { counts: "M e N, poi le facce di ogni dado", ranges: "Facce minime e massime di due dadi" },
    twoLines: "Servono due righe, una per Alice e una per Bob.",
    fourNumbers: (line) => `Riga ${whole(line)}: servono quattro numeri interi, di non più di nove cifre.`,
    lowestFirst: (line) => `Riga ${whole(line)}: la faccia minima di un dado deve precedere la massima.`,
    twoNumbers: (line) => `Riga ${whole(line)}: servono due numeri, M e N.`,
    diceOnLine: (line, name, wanted, found) =>
      `Riga ${whole(line)}: ${name} ha ${dice(wanted)}, ma questa riga ne dà ${whole(found)}.`,
    sizes: (first, second) => `Problema incollato: Alice lancia ${dice(first)} e Bob ${dice(second)}.`,
    clear: "Cancella il problema",
    cleared: "Il problema incollato è stato cancellato, e tornano in gioco i due sfidanti.",
  },

  match: {
    title: "Una sfida simulata",
    exact: "Valore esatto",
    columns: ["Esito", "Manche", "Frequenza", "Margine al 95%", "Probabilità"],
    roundsAxis: "Manche",
    shareAxis: "Frequenza relativa",
    play: "Gioca una sfida simulata",
    stop: "Ferma",
    again: "Gioca ancora",
    rounds: (count) => `${whole(count)} manche`,
  },
};
