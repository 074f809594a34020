import type { Catalogue } from "..";
import { chance, decimal, figure, outcome, whole } from "../format";
import { counted, plural, rolls } from "./grammar";

const times = counted("volta", "volte");
const degreesOfFreedom = counted("grado di libertà", "gradi di libertà");
const about = (expected: number) =>
  expected < 0.01 ? "non uscirebbe quasi mai" : `uscirebbe circa ${figure(expected)} volte`;

export const fairness: Catalogue["fairness"] = {
  panel: { title: "I dadi sono equi?", hint: "I tuoi lanci, o un dado vero" },
  topic: "Che cosa guardare",
  topics: { rolls: "I miei lanci", ownDie: "Un dado vero", why: "Perché equi" },

  rolls: {
    test: "Verifica",
    results: (text) => (text ? `I risultati di ${text}` : "I risultati del lancio qui sopra"),
    faces: (die) => `Ogni ${die} lanciato`,
    none: "Lancia i dadi qui sopra, e qui ne verifichiamo i risultati.",
  },
  chart: {
    title: (text) => `I lanci di ${text} e le probabilità esatte`,
    result: "Risultato",
    share: "Frequenza relativa",
    exact: "Esatta",
  },
  verdict: {
    impossible: (text, values) =>
      `Con ${text} non può uscire ${values.map(outcome).join(", ")}. Controlla i lanci. O hai usato altri dadi?`,
    few: "Troppo pochi lanci per dirlo.",
    keepRolling: "Anche un dado truccato potrebbe dare questi risultati, quindi continua a lanciare.",
    consistent: "Compatibile con dadi equi.",
    couldHide: (value, fair, highest) =>
      `Questi lanci potrebbero ancora nascondere un difetto: la probabilità di ${outcome(value)} può arrivare fino a ${chance(highest)}, invece di ${chance(fair)}.`,
    unlikely: "Improbabile con dadi equi.",
    outcome: (value, seen, expected) =>
      `${outcome(value)} ${seen === 0 ? "non è mai uscito" : `è uscito ${times(seen)}`}, mentre con dadi equi ${about(expected)}.`,
    mean: (seen, expected) =>
      `I lanci sono troppo ${seen > expected ? "alti" : "bassi"}: la media è ${decimal(seen)}, mentre con dadi equi è ${decimal(expected)}.`,
    uneven: "Nessun risultato spicca da solo, ma nell’insieme sono troppo squilibrati.",
    pValue: (share) =>
      share < 1e-6
        ? "Dei dadi equi si scosterebbero tanto meno di una volta su un milione."
        : `Dei dadi equi si scosterebbero tanto con una probabilità non oltre ${chance(share)}.`,
    tryAgain: "Fino a un test su cento segnala anche dadi equi, quindi riprova con nuovi lanci.",
    statistic: (count, { chiSquare, degrees }) =>
      degrees === 0
        ? `${rolls(count)}.`
        : `${rolls(count)}; χ² = ${decimal(chiSquare)} con ${degreesOfFreedom(degrees)}.`,
  },

  why: {
    source:
      "Qui ogni dado è estratto dalla sorgente crittografica di casualità del tuo browser. Questa fornisce dei byte, che devono diventare facce senza favorirne nessuna.",
    faces: "Per un dado con queste facce",
    oneByte: (values) => `Un byte casuale ha ${whole(values)} valori.`,
    twoBytes: (values) => `Due byte casuali hanno ${whole(values)} valori.`,
    even: (faces) => `Si dividono in parti uguali tra ${whole(faces)} facce, quindi non c’è nulla da correggere.`,
    uneven: (faces, spare, each) =>
      plural(spare, {
        one: `Distribuendoli tra ${whole(faces)} facce con il resto della divisione, ne avanza 1, che favorirebbe la faccia più bassa. Longrun scarta quel valore ed estrae di nuovo, così ogni faccia ne ha esattamente ${whole(each)}.`,
        other: `Distribuendoli tra ${whole(faces)} facce con il resto della divisione, ne avanzano ${whole(spare)}, che favorirebbero le ${whole(spare)} facce più basse. Longrun scarta quei valori ed estrae di nuovo, così ogni faccia ne ha esattamente ${whole(each)}.`,
      }),
    table: "Valori per ogni faccia",
    columns: ["Facce", "Solo con il resto", "Con lo scarto"],
    share: (ways, values) => `${whole(ways)} su ${whole(values)}`,
  },
};
