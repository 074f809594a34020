import { whole } from "../../ui/format";
import type { Catalogue } from "..";
import { counted, plural } from "./grammar";

export const table: Catalogue["table"] = {
  pool: {
    label: "Componi un gruppo di dadi",
    add: (die, count) => (count > 0 ? `Aggiungi un ${die} (${whole(count)} nel gruppo)` : `Aggiungi un ${die}`),
    takeOff: (die) => `Togli un ${die}`,
    bonus: "Bonus",
    advantage: "Vantaggio",
    disadvantage: "Svantaggio",
    clear: "Azzera il gruppo di dadi",
    clearBriefly: "Azzera",
    replaced: "La riga scritta è stata sostituita.",
    empty: "Tocca qualche dado, o scrivilo.",
  },
  notRolled: "Tocca i dadi per aggiungerli, poi premi «Lancia».",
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
