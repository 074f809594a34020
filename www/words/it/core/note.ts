import type { Note } from "#page";
import { byKind } from "./wording";

export const note = byKind<Note>({
  commentHidesLines: "Un commento arriva fino alla fine del testo, quindi le righe dopo # non vengono lanciate.",
  tensAndUnits: "d66 ha 66 facce. Per usare un d6 come decine e un altro come unità, scrivi d6*10+d6.",
  rerollRepeats:
    "r rilancia finché vale la sua condizione, come in Roll20. In Foundry r rilancia una volta sola: qui si scrive ro.",
  strictComparison: "Qui > e < escludono il numero, a differenza di Roll20. Per includerlo, scrivi >= o <=.",
  minusSubtracts: ({ written }) =>
    `Il meno dopo ${written} è una sottrazione. Per indicare una faccia negativa, mettici davanti =.`,
  idleTest: ({ written }) => `Nessun dado può soddisfare la condizione di ${written}, che quindi non ha effetto.`,
  keepsAll: ({ wanted }) => `I dadi sono meno di ${wanted}, quindi si tengono tutti.`,
  countsDice: ({ written, rewrite }) => `${written} conta i dadi. Per confrontare il totale, scrivi ${rewrite}.`,
  testsTotal: ({ written, rewrite }) => `${written} confronta il totale. Per contare i dadi, scrivi ${rewrite}.`,
  comparesTotals: "min e max confrontano dei totali. Per un singolo dado di un gruppo, usa lowest o highest.",
  bracketMultiplies:
    "x dopo una parentesi moltiplica. Per ripetere un elemento, metti un numero o un nome prima della x.",
  namesAreTotals:
    "Tra graffe non seguite da altro, un nome vale per il suo totale, non per i suoi dadi. Una s dopo le graffe riunisce i dadi.",
  criticalsCounted:
    "cs conta i dadi che soddisfano la condizione, come in Foundry. In Roll20 e rpg-dice-roller segna soltanto i critici.",
  keepThenCount: ({ written }) =>
    `${written} tiene un dado e lo conta se soddisfa la condizione. In Avrae somma tutti i dadi che la soddisfano.`,
  keepComesFirst:
    "I modificatori si applicano nell’ordine in cui sono scritti. Roll20 e rpg-dice-roller tengono e scartano sempre alla fine.",
  sortThenFailures:
    "sf ordina i dadi e toglie 1 per ogni fallimento. In Foundry sottrae dalla somma le facce che falliscono.",
  failuresAlone:
    "Senza successi da contare, df toglie soltanto 1 per ogni fallimento. In Foundry gli altri dadi si sommano comunque.",
  rolledSides:
    "La parentesi dopo d si lancia una volta, e dà il numero di facce. In AnyDice si lancia per ogni dado, e si somma.",
  numberIsFace: ({ written }) =>
    `In ${written}, il numero è una faccia e il confronto conta i dadi. Il limite ai rilanci di Foundry non è disponibile.`,
  capMultiplies: ({ written }) => `${written} moltiplica e confronta. In Foundry è un limite alle esplosioni.`,
  decimalPoint: ({ written }) => `Il punto in ${written} separa i decimali, non le migliaia.`,
  keepsInTurn: "Ogni modificatore sceglie tra i dadi tenuti dal precedente. Avrae tiene entrambi gli estremi.",
  givenKeepsOuterName: ({ name }) =>
    `given non rilancia ${name}, quindi le probabilità di ${name} non cambiano. Per una probabilità condizionata, metti i due lanci in una sola tupla.`,
  listIsTotal: ({ written }) => `Qui ${written} vale per il suo totale: gli elementi non sono confrontati uno per uno.`,
  textNeverShown: ({ text }) =>
    `«${text}» non esce mai. Le maiuscole contano, e più dadi danno i loro testi separati da virgole.`,
  testNeedsNumber: ({ written }) =>
    `La condizione di un modificatore deve essere un numero, quindi ${written} confronta il risultato di tutti i dadi.`,
  labelIsNoIndex: ({ label }) =>
    `[${label}] è solo un’etichetta, e non sceglie nulla. nth prende un dado da un gruppo, e let (a, b) dà un nome alle parti di una tupla.`,
});
