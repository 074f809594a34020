import type { Misreading, Note } from "#page";
import { byKind } from "./wording";

export const note = byKind<Note>({
  tensAndUnits: ({ faces, rewrite }) =>
    `d${faces} ha ${faces} facce. Per usare un dado per ogni cifra, scrivi ${rewrite}.`,
  spacedCount: ({ written }) => `In ${written} il numero dice quanti dadi. Per due lanci, separali con ;.`,
  rerollRepeats:
    "r rilancia finché vale la sua condizione, come in Roll20. In Foundry r rilancia una volta sola: qui si scrive ro.",
  strictComparison: "Qui > e < escludono il numero, a differenza di Roll20. Per includerlo, scrivi >= o <=.",
  hyphenSubtracts: ({ written }) => `${written} vale per una sola faccia, e poi fa una sottrazione.`,
  minusSubtracts: ({ written }) =>
    `Il meno dopo ${written} è una sottrazione. Per indicare una faccia negativa, mettici davanti =.`,
  idleTest: ({ written }) => `Nessun dado può soddisfare la condizione di ${written}, che quindi non ha effetto.`,
  keepsAll: ({ wanted }) => `I dadi sono meno di ${wanted}, quindi si tengono tutti.`,
  countsDice: ({ written, rewrite }) => `${written} conta i dadi. Per confrontare il totale, scrivi ${rewrite}.`,
  testsTotal: ({ written, rewrite }) => `${written} confronta il totale. Per contare i dadi, scrivi ${rewrite}.`,
  namesAreTotals:
    "Tra graffe non seguite da altro, un nome vale per il suo totale, non per i suoi dadi. Una s dopo le graffe riunisce i dadi.",
  criticalsCounted:
    "cs conta i dadi che soddisfano la condizione, come in Foundry. In Roll20 e rpg-dice-roller segna soltanto i critici.",
  keepComesFirst:
    "I modificatori si applicano nell’ordine in cui sono scritti. Roll20 e rpg-dice-roller tengono e scartano sempre alla fine.",
  rolledSides:
    "La parentesi dopo d si lancia una volta, e dà il numero di facce. In AnyDice si lancia per ogni dado, e si somma.",
  numberIsFace: ({ written }) =>
    `In ${written}, il numero è una faccia e il confronto conta i dadi. Il limite ai rilanci di Foundry non è disponibile.`,
  decimalPoint: ({ written }) => `Il punto in ${written} separa i decimali, non le migliaia.`,
  givenKeepsOuterName: ({ name }) =>
    `given non rilancia ${name}, quindi le probabilità di ${name} non cambiano. Per una probabilità condizionata, metti i due lanci in una sola tupla.`,
  testNeedsNumber: ({ written }) =>
    `La condizione di un modificatore deve essere un numero, quindi ${written} confronta il risultato di tutti i dadi.`,
});

export const misreading = byKind<Misreading>({
  twoRolls: "Sembrano due lanci. Separali con ; oppure attacca il numero ai suoi dadi.",
  thousands: ({ written }) => `Scrivi ${written} senza separatore delle migliaia.`,
  criticalMark: ({ written }) =>
    `${written} conterebbe il dado come 1 o 0. Qui non serve segnare i critici come in Roll20.`,
  strictAtEnd: ({ written }) => `Nessun dado può soddisfare ${written}, perché qui > e < escludono il numero.`,
  oneFace: ({ written }) =>
    `${written} varrebbe solo per quella faccia. In Dice Maiden comprende anche le facce oltre.`,
  keepByTest: ({ written }) =>
    `${written} terrebbe o scarterebbe un solo dado, per poi contare. Non sceglierebbe i dadi secondo la condizione.`,
  secondKeep: "Al secondo modificatore non resta niente tra cui scegliere. Avrae tiene entrambi gli estremi.",
  subtractsFailures: "sf conterebbe soltanto i fallimenti. In Foundry sottrae le loro facce dalla somma.",
  deductsFailures: "Da solo, df conterebbe soltanto i fallimenti. In Foundry gli altri dadi si sommano comunque.",
  rerollCap: ({ written }) =>
    `${written} rilancerebbe una faccia e conterebbe i dadi. In Foundry il numero è un limite ai rilanci.`,
  explosionCap: ({ written }) =>
    `${written} farebbe una moltiplicazione e un confronto. In Foundry è un limite alle esplosioni.`,
  testInLabel: ({ label }) =>
    `[${label}] sarebbe solo un’etichetta. Una condizione o un numero si scrive senza parentesi.`,
  namedTest: ({ written }) =>
    `La condizione di un modificatore deve essere un numero, quindi ${written} confronterebbe il risultato di tutti i dadi.`,
  extremeOfOne: (fault) =>
    `${fault.name} confronta più totali. Per un singolo dado di un gruppo, usa ${fault.function}.`,
  rollAsCount: (fault) =>
    `${fault.name} vuole un gruppo di dadi e quanti tenerne. Per confrontare dei totali, usa ${fault.function}.`,
  boundOnEach: ({ written }) => `${written} alzerebbe ogni dado, e non il totale.`,
  bareValue: ({ written }) => `${written} sarebbe una condizione a sé. Scrivi ogni confronto per intero.`,
  hyphen: ({ written }) => `${written} sarebbe una sottrazione. Scrivi un intervallo con >= e <=.`,
  rangeAsTally: "Così si conterebbero i dadi, senza verificare un intervallo. Scrivi un confronto per ogni estremo.",
  rollsJoined: "Così si chiederebbe se i totali sono diversi da 0, e il risultato sarebbe sempre 1.",
  repeatAsComment: "# inizia un commento, quindi non si lancerebbe nessun dado. Per ripetere un lancio usa x.",
  severalBonuses: "Così un bonus verrebbe diviso per il successivo. Scrivi un lancio per ciascuno, separati da ;.",
  idleExplosion: ({ written }) =>
    `Nessun dado può soddisfare ${written}, quindi nessuno esploderebbe. Per verificare il totale, metti degli spazi attorno al segno.`,
  repeatAfterBracket:
    "x dopo una parentesi moltiplicherebbe. Per ripetere un elemento, metti un numero o un nome prima della x.",
  listCompared: ({ written }) => `${written} varrebbe per il suo totale, e non per ciascuno dei suoi elementi.`,
  index: ({ label }) =>
    `[${label}] sarebbe solo un’etichetta. nth prende un dado da un gruppo, e let (a, b) dà un nome alle parti di una tupla.`,
  impossibleText: ({ text, possible, hasMore }) =>
    possible.length === 0
      ? `«${text}» non può uscire. Escono solo numeri.`
      : `«${text}» non può uscire. Possono uscire: «${possible.join("», «")}»${hasMore ? " e altri" : ""}.`,
});
