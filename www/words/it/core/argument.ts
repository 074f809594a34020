import type { ArgumentFault, Flaw, Input, JsonType } from "#page";
import { byKind, type Wordings } from "./wording";

const input = byKind<Input>({
  argument: "Nell’argomento",
  options: "Nelle opzioni",
  option: ({ name }) => `Nell’opzione ${name}`,
  counts: "Nelle frequenze",
  faces: "Nel numero di facce",
  rolls: "Nel numero di lanci",
  time: "Nel tempo",
  board: "Nel tabellone",
});

const needed = byKind<JsonType>({
  null: "qui non serve alcun valore",
  boolean: "serve true o false",
  number: "serve un numero",
  count: "serve un numero intero, da 0 in su",
  wholeNumber: ({ least, most }) => `serve un numero intero da ${least} a ${most}`,
  text: "serve una stringa",
  list: "serve una lista",
  tuple: ({ length }) => `serve una lista di esattamente ${length} elementi`,
  object: "serve un oggetto",
  choice: ({ known }) => `serve una sola scelta (tra ${known.join(", ")})`,
});

const flaw = byKind<Flaw>({
  unknownKey: ({ key, known }) => `la chiave «${key}» non esiste. Le chiavi sono: ${known.join(", ")}.`,
  missingKey: ({ key }) => `manca la chiave «${key}».`,
  unknownChoice: ({ choice, known }) => `la scelta «${choice}» non esiste. Le scelte sono: ${known.join(", ")}.`,
  wrongType: ({ expected, found }) => `${needed(expected)}, ma c’è ${found}.`,
  wrongForm: "questo valore non ha nessuna delle forme ammesse qui.",
  notFinite: "un numero deve essere finito.",
  notPlainData: "qui servono dati semplici.",
  unreadable: "questo valore non si può leggere.",
});

export const argumentFaults: Wordings<ArgumentFault> = {
  notAString: "Il testo deve essere una stringa.",
  notASide: "Uno sfidante è un’espressione, oppure una lista di numeri interi di facce.",
  optionsNotAnObject: "Le opzioni devono essere un oggetto.",
  unknownOption: ({ name }) => `L’opzione «${name}» non esiste.`,
  missingOption: ({ name }) => `Serve l’opzione ${name}.`,
  seedAndDraws: "Indica seed oppure draws, non entrambi.",
  negativeTime: "Il tempo non può essere negativo.",
  tooLarge: (fault) => `${input(fault.input)}: il valore è troppo grande, o contiene sé stesso.`,
  malformed: (fault) =>
    fault.path
      ? `${input(fault.input)}, in ${fault.path}: ${flaw(fault.flaw)}`
      : `${input(fault.input)}: ${flaw(fault.flaw)}`,
  randomnessFailed: ({ cause }) => `La sorgente di casualità del sistema non funziona (${cause}).`,
  notRandom: "La sorgente di casualità del sistema non funziona: i suoi byte non sono casuali.",
};
