import type { Catalogue } from "..";
import { decimal, whole } from "../format";
import { counted, plural, rolls } from "./grammar";

const entries = counted("voce", "voci");

/** The article follows the sound of the number: dello 0,5%, dell’8%, del 10%. */
function ofThe(share: string): string {
  if (/^(1|11|8\d?)\D/.test(share)) return `dell’${share}`;
  return `${share.startsWith("0") ? "dello" : /^\d/.test(share) ? "del" : "di"} ${share}`;
}

/** The troubles of one store, whose records are `one` and `many`, both masculine. */
const troublesOf = (one: string, many: string) => ({
  unsaved: (count: number, because: string) =>
    `Non è possibile salvare ${count > 0 ? counted(one, many)(count) : `nuovi ${many}`}, ${because}. Esporta o scarica ciò che vuoi conservare prima di chiudere questa scheda.`,
  damaged: (count: number) =>
    plural(count, {
      one: `1 ${one} è danneggiato e illeggibile, ed è rimasto in memoria così com’è.`,
      other: `${whole(count)} ${many} sono danneggiati e illeggibili, e sono rimasti in memoria così come sono.`,
    }),
});

export const history: Catalogue["history"] = {
  title: "Cronologia",
  loading: "caricamento",
  entries,
  rolls,
  empty: "Ogni tuo lancio resterà qui.",
  filter: "Filtra la cronologia",
  filterHint: "Filtra per dadi, nome o totale",
  clear: "Svuota",
  deleteThese: "Elimina queste",
  rollAgain: (text) => `Lancia di nuovo ${text}`,
  delete: (text) => `Elimina questo lancio di ${text}`,
  deleted: (count) => `Hai eliminato ${entries(count)}.`,
  bringBack: "Recuperale",
  today: (time) => `Oggi, ${time}`,
  luck: ({ count, faces }, average, share) =>
    `${whole(count)} d${faces}, media ${decimal(average, 1)}, ${
      share ? `più fortunata ${ofThe(share)} delle partite così lunghe` : "peggio non poteva andare"
    }`,
  copy: "Copia per una chat",
  copied: "Copiato.",
  notDeleted: "Non è stato eliminato nulla, perché la memoria del browser non lo ha permesso.",
  tasks: { importing: "Importazione", deleting: "Eliminazione", restoring: "Ripristino" },

  open: "Mostra questa voce per intero",
  close: "Chiudi",
  dice: counted("dado", "dadi"),
  counts: "Quante volte è uscito ogni risultato",
  countColumns: ["Risultato", "Volte"],

  because: {
    full: "perché la memoria del browser è piena",
    blocked: "perché la memoria del browser è bloccata",
    outdated: "perché una versione più recente di Longrun ha aperto la memoria di questo browser",
  },
  troubles: {
    rolls: troublesOf("lancio", "lanci"),
    saved: troublesOf("lancio con nome", "lanci con nome"),
    boards: troublesOf("tabellone", "tabelloni"),
    comparisons: troublesOf("confronto", "confronti"),
  },

  backup: {
    export: "Esporta",
    import: "Importa",
    csv: "CSV",
    fileName: "longrun-cronologia",
    csvColumns: ["ora", "nome", "espressione", "valore", "volte", "dadi", "totale della prova"],
    advice: "Resta in questo browser, che può svuotare la sua memoria. Esportala per averne una copia.",
    homeScreen:
      "Safari la svuota dopo una settimana senza visite, a meno che Longrun non sia nella schermata Home. Quell’app parte con la memoria vuota, quindi esporta da qui e importa lì.",
    notExported: "Non è stato possibile creare il file. Non hai perso nulla: riprova.",
    imported: (count) => `Hai importato ${entries(count)}.`,
    known: (count) => plural(count, { one: "1 c’era già.", other: `${whole(count)} c’erano già.` }),
    notImported: (file, why) => `Non è stato importato nulla da ${file}. ${why}`,
    refused: (because) => `Non si può salvare, ${because}.`,
    // The parser's own account is in English.
    unreadable: "Il browser non è riuscito a leggerlo. Forse è stato spostato, o è troppo grande.",
    notText: "Non è il testo UTF-8 scritto da Esporta. Forse un altro programma lo ha sovrascritto.",
    broken: "È troncato o danneggiato.",
    notExport: "Non è un’esportazione della cronologia di Longrun.",
    newer: (format, known) =>
      `Ha il formato ${format}, di una versione più recente di Longrun. Questa legge il formato ${known}.`,
    damaged: (item, place) => `Contiene un elemento danneggiato: ${item} numero ${whole(place)}.`,
    items: {
      rolls: "lancio",
      saved: "lancio salvato",
      boards: "tabellone",
      comparisons: "confronto",
      taps: "elenco di lanci",
    },
  },
};
