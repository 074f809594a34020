import type { Catalogue } from "..";
import { whole } from "../format";
import { counted, plural } from "./grammar";

export const table: Catalogue["table"] = {
  pool: {
    label: "Componi un gruppo di dadi",
    add: (die) => `Aggiungi un ${die}`,
    addCoin: "Aggiungi una moneta",
    coin: "€",
    withCount: (label, count) => `${label} (${whole(count)} nel gruppo)`,
    takeOff: "Togline uno",
    count: "Quanti",
    faces: "Facce",
    toss: (count) => (count === 1 ? "lancia una moneta" : `lancia ${whole(count)} monete, e conta le teste`),
    coins: "Monete",
    bonus: "Bonus",
    countWanted: (most) => `Quanti? Usa un numero intero, fino a ${whole(most)}.`,
    facesWanted: (least, most) => `Un dado ha da ${whole(least)} a ${whole(most)} facce.`,
    clear: "Azzera il gruppo di dadi",
    clearBriefly: "Azzera",
    replaced: "La riga scritta è stata sostituita.",
    empty: "Tocca qualche dado, o scrivilo.",
  },
  boosts: {
    label: "Per il prossimo lancio",
    names: { advantage: "Vantaggio", disadvantage: "Svantaggio", critical: "Critico" },
    hints: {
      advantage: "Il prossimo lancio tira due volte il d20, e tiene il più alto",
      disadvantage: "Il prossimo lancio tira due volte il d20, e tiene il più basso",
      critical: "Il prossimo lancio raddoppia i dadi dei danni",
    },
    applied: { advantage: "con vantaggio", disadvantage: "con svantaggio", critical: "critico" },
    rollWithout: (boost) => `Lancia senza ${boost}`,
    next: "prossimo lancio:",
  },
  natural: (face) => `${whole(face)} naturale`,
  criticalDamage: "Tira i danni critici",
  notRolled: "Scegli i dadi, poi premi «Lancia».",
  passed: (count, tries) =>
    plural(count, { one: `1 successo su ${whole(tries)}`, other: `${whole(count)} successi su ${whole(tries)}` }),
  verdict: (passes) => (passes ? "Successo" : "Fallimento"),
  totalAndVerdict: (total, passes) => (passes ? `${total}, successo` : `${total}, fallimento`),
  hold: {
    hint: "Tocca un dado per tenerlo.",
    held: "tenuto",
    count: counted("dado tenuto", "dadi tenuti"),
    rollRest: "Rilancia gli altri",
    release: "Lascia",
  },
};
