import type { Catalogue } from "..";
import { whole } from "../format";
import { abridged } from "../grammar";
import { counted, list, plural, rolls } from "./grammar";

const MOST_LISTED = 4;

const quoted = (text: string) => `«${abridged(text)}»`;
const rows = counted("riga", "righe");
const columns = (names: string[]) =>
  names.length > MOST_LISTED ? `${whole(names.length)} colonne, da ${names[0]} a ${names.at(-1)}` : list(names);

export const sheets: Catalogue["sheets"] = {
  dice: "I dadi che hai lanciato",
  diceHint: "Va bene qualsiasi dado: d20, 2d6, 4dF, o d10-1 per un dado numerato da 0 a 9.",
  source: "Da dove vengono i lanci",
  sources: { taps: "Inseriscili qui", sheet: "Incolla o carica" },

  taps: {
    label: "Tocca ogni risultato man mano che esce",
    tooMany: "Questi dadi hanno troppi risultati per i pulsanti. Scrivi i lanci in «Incolla o carica».",
    soFar: (count, latest) => `${rolls(count)}. Ultimi: ${latest.join(", ")}.`,
    takeBack: "Togli l’ultimo",
    clear: "Ricomincia",
    cleared: (count) => `Hai cancellato ${rolls(count)}.`,
    notStored: "La memoria di questo browser è bloccata o piena: se ricarichi la pagina, questi lanci andranno persi.",
  },

  paste: "Lanci: un elenco, una tabella di frequenze, o celle copiate da un foglio di calcolo",
  load: "Carica un file",
  clear: "Svuota il foglio",
  cleared: "Il foglio è stato svuotato.",
  replaced: "Il foglio precedente è stato sostituito.",
  notLoaded: (file, why) => `Il file ${file} non è stato caricato. ${why}`,
  notPasted: (megabytes) => `Il testo non è stato incollato. Supera il limite di ${whole(megabytes)} MB.`,
  refusals: {
    empty: "È vuoto.",
    notText: "Non è un testo, o la sua codifica non è UTF-8. Salvalo come CSV in UTF-8, o come .xlsx.",
    otherWorkbook: "Qui si aprono solo cartelle .xlsx. Salvalo come .xlsx o CSV, oppure copia le celle e incollale.",
    brokenWorkbook: "È danneggiato, è protetto da password, o non è una cartella .xlsx.",
  },
  backToEarlier: "Verifica il foglio precedente",
  worksheet: "Foglio di lavoro",
  noThrows:
    "Nessuna colonna contiene i soli risultati, senza dadi o bonus attorno. Controlla i dadi qui sopra, o indica nella tabella che cosa c’è in ogni colonna.",

  which: "Si può leggere in più di un modo. Quale intendi?",
  confirm: "Alcune celle non si possono leggere, e sono segnate qui sotto. Vuoi verificare le altre?",
  areCounts: "I numeri sono tanti quanti i risultati dei dadi. Sono frequenze?",
  offer: (description, count) => `${description} (${rolls(count)})`,

  reading: {
    column: (heading, number) => (heading ? quoted(heading) : `colonna ${whole(number)}`),
    throws: (names) => `Lanci in ${columns(names)}.`,
    list: "Un elenco di lanci.",
    tally: (outcomes, counts) => `Risultati in ${columns(outcomes)}, frequenze in ${columns(counts)}.`,
    across: "Risultati nella prima riga, con le frequenze sotto.",
    inOrder: "Quante volte è uscito ogni risultato, in ordine dal più basso.",
    pooled: "Sono verificati tutti insieme.",
    names: (column) => `Ogni valore di ${column} è verificato a parte.`,
    splits: {
      columns: "Ogni colonna è verificata a parte.",
      rows: "Ogni riga è verificata a parte.",
      blocks: "Ogni blocco di righe è verificato a parte.",
      added: "Si sommano i valori di ogni riga.",
    },
    only: (column, value) => `Solo le righe in cui ${column} è ${quoted(value)}.`,
    unused: (names) => `I numeri in ${columns(names)} non sono usati.`,
    unread: (count) =>
      plural(count, {
        one: "1 riga ha una cella sconosciuta o illeggibile, che resta esclusa.",
        other: `${whole(count)} righe hanno celle sconosciute o illeggibili, che restano escluse.`,
      }),
    test: {
      column: (number) => `Colonna ${whole(number)}`,
      line: (line) => `Riga ${whole(line)}`,
      fromLine: (line) => `Dalla riga ${whole(line)}`,
    },
    faults: {
      count: (line, cell) => `Riga ${whole(line)}: ${quoted(cell)} non è una frequenza. Correggila, o escludi la riga.`,
      outcome: (line, cell) =>
        `Riga ${whole(line)}: ${quoted(cell)} non è un singolo risultato. Correggilo, o escludi la riga.`,
      unlabelled: (line, cell) =>
        `Riga ${whole(line)}: alla frequenza ${quoted(cell)} manca il risultato. Aggiungilo, o escludi la riga.`,
      separator: (line, cell) =>
        `Riga ${whole(line)}: ${quoted(cell)} può indicare migliaia o decimali. Scrivi le frequenze senza separatori.`,
      digits: (line, cell) =>
        `Riga ${whole(line)}: con questi dadi non può uscire ${quoted(cell)}. Se sono più lanci, separali con degli spazi.`,
      length: (line) =>
        `Riga ${whole(line)}: serve una frequenza per ogni risultato dei dadi, con 0 per quelli mai usciti.`,
      json: () =>
        "Questi record non sono JSON valido. Cerca una parentesi mancante, una virgola di troppo o degli apici.",
    },
  },
  moreTests: (count) => `Sono mostrati solo i primi ${whole(count)}. Tieni meno righe o colonne per vedere gli altri.`,

  table: {
    label: "Il tuo foglio",
    line: "Riga",
    why: "Esclusa",
    role: (column) => `Che cosa contiene la colonna ${whole(column)}`,
    roles: {
      ignored: "Non usata",
      throws: "Lanci",
      outcome: "Risultato",
      count: "Frequenza",
      inOrder: "Frequenze in ordine",
      name: "Quale dado",
    },
    counts: (line) => `Conta la riga ${whole(line)}`,
    split: "Verifica",
    splits: {
      pooled: "Tutto insieme",
      columns: "Ogni colonna a parte",
      rows: "Ogni riga a parte",
      names: "Ogni dado a parte",
      blocks: "Ogni blocco a parte",
      added: "Il totale di ogni riga",
    },
    headingRow: "Intestazioni",
    noHeadings: "Nessuna",
    keepColumn: "Filtra le righe per",
    keepAll: "Tieni tutte le righe",
    keepValue: "Con il valore",
    anyValue: "Qualsiasi",
    blank: "(vuoto)",
    moreColumns: (shown, all) => `Sono mostrate solo le prime ${whole(shown)} colonne su ${whole(all)}.`,
    onlyOmitted: "Mostra solo ciò che è escluso",
    omitted: (reasons) =>
      `Righe escluse: ${list(reasons.map(([reason, count]) => `${reason.toLowerCase()} (${rows(count)})`))}.`,
    reasons: {
      title: "Titolo",
      headings: "Intestazioni",
      comment: "Commento",
      summary: "Totale o riepilogo",
      filtered: "Un altro valore",
      unticked: "Senza spunta",
      blank: "Cella vuota",
      unknown: "Cella sconosciuta",
      unreadable: "Cella illeggibile",
    },
  },
};
