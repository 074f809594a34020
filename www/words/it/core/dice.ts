import type { ContestItem, DiceFault, ForeignModifier, Wanted } from "#page";
import { whole } from "../../format";
import { counted } from "../grammar";
import { misreading } from "./note";
import { byKind, type Wordings } from "./wording";

const someArguments = counted("argomento", "argomenti");
const someDice = counted("dado", "dadi");
const player = (isAlice: boolean) => (isAlice ? "Alice" : "Bob");
const instead = (found?: string) => (found === undefined ? "ma il testo finisce" : `ma c’è «${found}»`);

const wanted = byKind<Wanted>({
  symbol: ({ symbol }) => `«${symbol}»`,
  term: "un dado o un numero",
  name: "un nome",
  number: "un numero",
  test: "una condizione come 1 o >=5",
  sides: "il numero di facce",
  face: "un numero, un testo o una tupla per la faccia",
});

const contestNeed = byKind<ContestItem>({
  count: ({ isAlice, most }) => `serve il numero di dadi di ${player(isAlice)} (un intero da 1 a ${whole(most)})`,
  faces: ({ isAlice, die, of, most }) =>
    `servono le facce del dado ${die} su ${of} di ${player(isAlice)} (un intero da 1 a ${whole(most)})`,
  end: ({ alices, bobs }) => `il testo deve finire dopo ${someDice(alices)} di Alice e ${someDice(bobs)} di Bob`,
});

const FOREIGN: Record<ForeignModifier, string> = {
  fumbles: "In Roll20 segna soltanto i fallimenti critici, e in Foundry conta i fallimenti.",
  countEven: "In Foundry conta i dadi pari.",
  countOdd: "In Foundry conta i dadi dispari.",
  margin: "In Foundry dà il margine di successo.",
  showMatches: "In Roll20 segna soltanto i dadi uguali.",
  countMatches: "In Roll20 conta i gruppi di dadi uguali.",
  unique: "In rpg-dice-roller rilancia finché i dadi non sono tutti diversi.",
  uniqueOnce: "In rpg-dice-roller rilancia una volta i dadi uguali.",
  rerollAndAdd: "In Avrae aggiunge un dado se almeno uno soddisfa la condizione.",
  dropFaces: "In Avrae scarta i dadi che soddisfano la condizione.",
};

function argumentCount({ name, least, most }: DiceFault & { kind: "argumentCount" }): string {
  if (least === 0) return `${name} non vuole argomenti.`;
  if (most === undefined) return `${name} vuole almeno ${someArguments(least)}.`;
  return most === least ? `${name} vuole ${someArguments(least)}.` : `${name} vuole ${least} o ${most} argomenti.`;
}

export const diceFaults: Wordings<DiceFault> = {
  nothingToRoll: "Non c’è niente da lanciare. Scrivi dei dadi, per esempio 2d6.",
  severalRolls: "Questa riga contiene più lanci, ma ne serve uno solo.",
  expected: (fault) => `Serve ${wanted(fault.wanted)}, ${instead(fault.found)}.`,
  leftOver: ({ found }) => `Dopo il lancio avanza «${found}».`,
  foreignModifier: ({ found, meaning }) => `«${found}» non è disponibile. ${FOREIGN[meaning]}`,
  sharedExplosionCap: "Un limite alle esplosioni è ammesso per un solo dado. In Foundry vale per più dadi insieme.",
  unclosedLabel: "A questa etichetta manca la ] di chiusura.",
  unclosedText: ({ quote }) => `A questo testo manca il segno ${quote} di chiusura.`,
  repeatsNotWhole: "Una riga si ripete un numero intero di volte, almeno una.",
  copiesNotWhole: "Una faccia si ripete un numero intero di volte.",
  keepNotWhole: "Si tiene o si scarta un numero intero di dadi.",
  rangeNotUpwards: "Un intervallo di facce è crescente, e va da un numero intero a un altro.",
  chainedComparison: "I confronti non si concatenano. Uniscili con and.",
  bracesOnlyKeep: "Dopo le graffe si può solo tenere, scartare, ordinare e contare.",
  modifiedSymbols: "Modificatori e conteggi richiedono numeri. Per contare testi o tuple, usa count.",
  reservedName: ({ name }) => `«${name}» ha già un significato, quindi non può essere un nome.`,
  nameTwice: ({ name }) => `«${name}» compare due volte in questo elenco di nomi.`,
  unknownName: ({ name }) => `«${name}» non è un dado, né una funzione, né un nome dato con let.`,
  notAFunction: ({ name }) => `«${name}» non è una funzione, quindi non vuole parentesi.`,
  argumentCount,
  needsPool: "Questa funzione richiede un gruppo di dadi, come 3d6 o {2d6+d8}.",
  needsDie: "faces vuole un solo dado semplice, come d52 o d{4x 1..13}.",
  idleTally: "Questa funzione guarda i singoli dadi, quindi il conteggio non avrebbe effetto.",
  unlikeTuples: ({ first, second }) =>
    first === 1 || second === 1
      ? `Una tupla di ${Math.max(first, second)} parti non si combina con un valore singolo.`
      : `Una tupla di ${first} parti non si combina con una di ${second}.`,
  contest: (fault) => `Riga ${fault.line}: ${contestNeed(fault.wanted)}, ${instead(fault.found)}.`,

  explodeOrUnequal: "Attaccato ai dadi, != può voler dire «esplode con» oppure «è diverso da».",
  explodeOrMultiply: ({ number }) => `x${number} può voler dire «esplode con ${number}» oppure «per ${number}».`,
  countOrCompareRolls: "Può voler dire contare i dadi e scartarne alcuni, oppure confrontare due lanci.",
  noDieCanPass: "Un confronto senza spazi conta i dadi, e nessun dado da solo può soddisfare questo.",
  noDieCanFail: "Un confronto senza spazi conta i dadi, e qualsiasi dado soddisfa questo.",
  eachDieOrTotal: "Dopo un calcolo tra graffe, questo può valere per ogni dado oppure per il totale.",
  countOrTestTotal: "Questo confronto può riguardare tutto il totale, oppure contare solo questi dadi.",
  assignOrCompare: "Dopo do va scritto solo il valore successivo. Lì un = sarebbe un confronto, non un’assegnazione.",
  misread: (fault) => misreading(fault.misreading),

  dropsEveryDie: "Così si scartano tutti i dadi.",

  tooManyCharacters: "Una riga ha al massimo 10.000 caratteri.",
  tooManyRolls: "Una riga contiene al massimo 1000 lanci.",
  tooDeep: "Un lancio ha al massimo 64 livelli di annidamento.",
  tooManyTerms: "Con le definizioni scritte per esteso, una riga ha al massimo 50.000 termini.",
  tooManyModifiers: "Un gruppo di dadi accetta al massimo 100 modificatori.",
  tooManySteps: "Un lancio richiede al massimo 20.000.000 di passi, e questo ha troppi dadi per i suoi modificatori.",
  overMaxDice: ({ most }) => `I dadi da lanciare superano il limite di ${whole(most)}.`,
  recordTooLarge: "I dadi di un lancio portano al massimo 64 MB di facce ed etichette.",
  bulkTooLong: "Una serie di lanci richiede al massimo 10.000.000.000 di passi. Lancia meno volte.",
  bulkTooVaried: "Una serie di lanci conta al massimo 2.000.000 di esiti diversi.",
  boardDiceTooMany: "Su un tabellone, un lancio somma al massimo 1000 dadi.",
  boardDiceTooVaried: "I dadi di un tabellone danno al massimo 10.000 totali diversi.",

  noD20: "Qui non c’è un d20 singolo da lanciare due volte.",
  noDamageDice: "Qui non ci sono dadi di danno da raddoppiare.",
  drawMissing: ({ place, die }) => `Le estrazioni sono troppo poche: manca la numero ${place}, per un ${die}.`,
  drawImpossible: ({ place, draw, die, faces }) => `L’estrazione ${place} è ${draw}, ma un ${die} va da 1 a ${faces}.`,
  drawsLeftOver: ({ used, given }) => `Le estrazioni sono troppe: al lancio ne bastano ${used} su ${given}.`,
  boardDiceNotWhole: ({ outcome }) =>
    `I dadi di un tabellone devono dare numeri interi, ma con questi può uscire ${outcome}.`,
};
