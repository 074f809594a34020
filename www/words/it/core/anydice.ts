import type { AnyDiceFault, AnyDiceNote } from "#page";
import { byKind, type Wordings } from "./wording";

export const anyDiceFaults: Wordings<AnyDiceFault> = {
  commentNotClosed: "Questo commento non viene mai chiuso. Un commento inizia e finisce con \\.",
  quoteNotClosed: "Queste virgolette non vengono mai chiuse.",
  bracketNotClosed: ({ bracket }) => `Questa parentesi non viene mai chiusa da una ${bracket}.`,
  bracketNotOpened: ({ bracket }) => `Questa ${bracket} non chiude nessuna parentesi.`,
  unknownSymbol: ({ symbol }) => `In AnyDice «${symbol}» non esiste.`,
  symbolMisspelt: ({ symbol }) => `In AnyDice si scrive ${symbol}.`,
  symbolNeeded: ({ symbol }) => `Qui manca «${symbol}».`,
  valueNeeded: "Qui manca un valore: un numero, dei dadi, una sequenza, una variabile o una [chiamata].",
  variableNeeded: "Un ciclo ha bisogno di una variabile, come in loop N over {1..6}.",
  operatorNeeded: "Questo non si collega a ciò che precede. Manca un operatore o una virgola?",
  quotesNeeded: 'Qui serve un testo tra virgolette doppie e dritte, "così".',
  smallLettersNeeded: ({ word }) => `Si scrive in minuscolo: ${word}.`,
  unknownWord: ({ word }) =>
    `«${word}» qui non significa nulla. Una variabile ha solo maiuscole e _, una chiamata è fatta di parole minuscole tra [parentesi quadre], e un commento va tra due \\.`,
  modifierOnDice:
    "In AnyDice non ci sono modificatori dopo i dadi. Ci sono funzioni come [highest 3 of 4d6] e [explode d6].",
  decimalPoint: "AnyDice ha solo numeri interi. Per una volta e mezza X, scrivi X * 3 / 2.",
  rangeOutsideBraces: "Un intervallo va tra graffe, come in {1..6}.",
  slashComment: "Un commento va tra due barre rovesciate, \\ così \\.",
  colonToAssign: "A una variabile si dà un valore con i due punti, come in X: 3.",
  commaInCall: "In una chiamata non ci sono virgole. Un elenco di numeri va tra graffe, come in {1, 2}.",
  bareValue: ({ keyword }) => `Prima di questo valore serve «${keyword}».`,
  keywordOutOfPlace: ({ keyword }) => `Un’istruzione non può iniziare con «${keyword}».`,
  insideFunction: ({ keyword }) => `«${keyword}» non può stare dentro una funzione. Manca una } prima?`,
  resultOutsideFunction: "«result» va dentro una funzione. Altrove, usa «output».",
  notInFunctionName: "Il nome di una funzione ha solo parole minuscole e variabili, come in function: somma A a B.",
  unknownParameterType: "Il tipo di un parametro è n per un numero, d per i dadi o s per una sequenza.",
  unknownSetting: 'Le impostazioni sono "position order", "explode depth" e "maximum function depth".',
  unknownPositionOrder: 'L’ordine delle posizioni è "highest first" oppure "lowest first".',
  legacy: "Longrun non esegue la sintassi «legacy» di AnyDice, che non è documentata.",
  unknownVariable: ({ name }) => `Alla variabile ${name} non è stato dato un valore.`,
  unknownCall: ({ name, similar }) =>
    similar ? `La funzione [${name}] non esiste, ma c’è [${similar}].` : `La funzione [${name}] non esiste.`,
  functionNotYetDefined: ({ name }) => `[${name}] viene chiamata prima di essere definita.`,
  diceAsCondition:
    "«if» vuole un numero, e questo è un dado. Passa il dado a una funzione come X:n, e controlla X lì dentro.",
  sequenceAsCondition: "«if» vuole un numero, e questa è una sequenza.",
  diceAsPosition: "Una posizione prima di @ è un numero o una sequenza, e questo è un dado.",
  diceAsNumber: "Gli estremi di un intervallo e il numero di copie sono numeri, e qui c’è un dado.",
  loopNeedsSequence: "Un ciclo scorre una sequenza, per esempio {1..6}.",
  depthNotPositive: "Una profondità è un numero, da 1 in su.",
  programTooLong: "Un programma ha al massimo 100.000 caratteri.",
  nestedTooDeeply: "Parentesi e blocchi si annidano al massimo per 100 livelli.",
  sequenceTooLong: "Una sequenza ha al massimo 1.000.000 di elementi.",
  callsTooDeep: 'Le chiamate si annidano al massimo per 10.000 livelli, qualunque sia la "maximum function depth".',
  tooManyOutputs: "Un programma ha al massimo 10.000 output.",
  holdsTooMuch: "I valori e gli output di un programma occupano insieme al massimo 128 MB.",
};

export const anyDiceNote = byKind<AnyDiceNote>({
  explodeDepthReached:
    '[explode …] si è fermata alla "explode depth", come su AnyDice, quindi le serie più lunghe sono troncate.',
  functionDepthReached: ({ name }) =>
    `[${name}] è stata chiamata oltre la "maximum function depth", e lì ha dato il dado vuoto, come su AnyDice.`,
  noResult: ({ name }) =>
    `[${name}] può finire senza risultato, e allora dà il dado vuoto. Quei lanci sono esclusi, e gli altri riproporzionati.`,
});
