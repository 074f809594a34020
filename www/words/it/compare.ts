import { whole } from "../../ui/format";
import type { Catalogue } from "..";
import { counted } from "./grammar";

const dice = counted("dado", "dadi");

export const compare: Catalogue["compare"] = {
  label: "Confronta i dadi",
  heading: "Quali dadi sono migliori?",
  lede: "Mettine fino a otto fianco a fianco.",
  name: "Nome",
  entry: (number) => ({ name: `Nome della voce ${number}`, dice: `Dadi della voce ${number}` }),
  remove: (number) => `Togli la voce ${number}`,
  add: "Aggiungi dadi",
  tryEfron: "Prova i dadi di Efron",
  efron: "Questi sono i dadi di Efron. Qualunque tu scelga, un altro lo batte due volte su tre.",
  attacks: {
    offer: "Prova due attacchi",
    careful: "Preciso",
    mighty: "Poderoso",
    notice: "Un attacco colpisce più spesso, l’altro più forte. Quale sia il migliore dipende dalla classe armatura.",
  },

  chart: "Le probabilità a confronto",
  result: "Risultato",
  statistics: "Statistiche",
  statisticsColumns: ["Dadi", "Media", "Dev. st.", "Mediana", "Valori"],
  matrix: "Chi batte chi",
  rollsHigherThan: "Fa più di",
  matrixKey:
    "La probabilità che ogni riga faccia più di ogni colonna. È evidenziata dove fare di più è più probabile che fare di meno.",
  cycle: (names) => `Questi dadi si battono in cerchio: ${[...names, names[0]].join(" batte ")}.`,

  duel: {
    label: "Un duello",
    heading: "Un duello.",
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
    inUse: "Il problema incollato prende il posto dei due sfidanti qui sopra.",
    sizes: (first, second) => `Problema incollato: Alice lancia ${dice(first)} e Bob ${dice(second)}.`,
    clear: "Cancellalo",
    cleared: "Il problema incollato è stato cancellato, e tornano in gioco i due sfidanti.",
  },

  match: {
    title: "Una sfida simulata",
    exact: "Valore esatto",
    columns: ["Esito", "Manche", "Frequenza", "Margine al 95%", "Probabilità"],
    roundsAxis: "Manche",
    shareAxis: "Frequenza relativa",
    again: "Gioca ancora",
    rounds: (count) => `${whole(count)} manche`,
  },
};
