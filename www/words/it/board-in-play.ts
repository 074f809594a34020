import type { Catalogue } from "..";
import { figure, percent, whole } from "../format";
import { counted, list, rolls, squares, turns } from "./grammar";
import { theSquare } from "./presets";

type InPlay = Catalogue["inPlay"];

/** A square with no name goes by its bare number. */
const quoted = (name: string) => /^Casella (\d+)$/.exec(name)?.[1] ?? `«${name}»`;
const tries = counted("prova", "prove");

/** A short wait has a tenth. */
function roughly(mean: number, one: string, many: string): string {
  const count = mean < 10 ? Math.round(10 * mean) / 10 : Math.round(mean);
  return `${figure(count)} ${count === 1 ? one : many}`;
}

const fromHere: InPlay["fromHere"] = {
  from: "La pedina parte da",
  inJail: "Da prigioniera",
  pressing: "Un clic su una casella",
  presses: { targets: "Sceglie un obiettivo", token: "Sposta la pedina" },
  targets: "Obiettivi",
  clear: "Togli gli obiettivi",
  countIn: "Guarda avanti in",
  ahead: { roll: (count) => `Entro ${rolls(count)}`, turn: (count) => `Entro ${turns(count)}` },
  spread: "Scorri",
  stop: "Ferma",

  noTargets: "Premi qualche casella",
  answer: {
    roll: (odds, count) => (count === 1 ? `${odds} con questo lancio` : `${odds} entro ${rolls(count)}`),
    turn: (odds, count) => (count === 1 ? `${odds} in questo turno` : `${odds} entro ${turns(count)}`),
  },
  fromSquare: (name) => `La pedina parte dalla ${theSquare(name)}.`,
  fromJail: { pay: "La pedina è in prigione, e paga.", wait: "La pedina è in prigione, e aspetta." },
  toNamed: (names) => `È la probabilità che capiti sulla casella ${list(names.map(quoted), "disjunction")}.`,
  toMany: (count) => `È la probabilità che capiti su almeno una di ${squares(count)}.`,
  never: "Non può mai capitarci.",
  surely: {
    roll: (mean) => `Ci capita in circa ${roughly(mean, "lancio", "lanci")}.`,
    turn: (mean) => `Ci capita in circa ${roughly(mean, "turno", "turni")}.`,
  },
  maybe: {
    roll: (odds, mean) => `Partite in cui ci capita: ${odds}, dopo circa ${roughly(mean, "lancio", "lanci")}.`,
    turn: (odds, mean) => `Partite in cui ci capita: ${odds}, dopo circa ${roughly(mean, "turno", "turni")}.`,
  },
  heat: {
    roll: (count) => `Probabilità esatta (%) di essere qui dopo ${rolls(count)}`,
    turn: (count) => `Probabilità esatta (%) di essere qui dopo ${turns(count)}`,
  },
  rent: {
    roll: (rent, count) => `Affitto atteso in ${rolls(count)}: ${rent}`,
    turn: (rent, count) => `Affitto atteso in ${turns(count)}: ${rent}`,
  },
  payOrWait: {
    roll: (count) => `Pagare o aspettare? In ${rolls(count)}`,
    turn: (count) => `Pagare o aspettare? In ${turns(count)}`,
  },
  ifYou: "Chi è in prigione",
  pay: "Paga",
  wait: "Aspetta",
  landing: "Tocca un obiettivo",
  rentToExpect: "Affitto atteso",
  modelled:
    "La pedina capita su ogni casella a cui la porta un lancio, anche se questa la manda altrove. I colori mostrano solo dove si trova alla fine.",
  raceModelled: "Conta solo questa partita: una corsa finita resta finita.",

  curve: "La probabilità, guardando più avanti",
  aheadAxis: { roll: "Lanci da fare", turn: "Turni da giocare" },
  chanceAxis: "Probabilità di capitarci almeno una volta",
  simulate: "Simula",
  simulateHint: "Verifica la risposta giocando",
  convergence: "La stessa domanda, provata tante volte",
  tries: "Prove",
  hitsAxis: "Frequenza relativa dei successi",
  oneTry: "Una prova",
  noTries: "Ancora nessuna prova.",
  simulated: (count, share) => `Simulazione: ${percent(share)} su ${tries(count)}.`,
  stoppedAt: (count) => `Simulazione ferma a ${tries(count)}.`,
};

const winners: InPlay["winners"] = {
  leads: (players, odds) =>
    players.length === 1
      ? `Giocatore ${players[0] + 1}: ${odds}`
      : `Giocatori ${list(players.map((player) => String(player + 1)))}: ${odds} a testa`,
  order: "di vittorie da qui, se tocca al giocatore 1.",
  pressMoves: "Un clic su una casella sposta il giocatore",
  isOn: (player) => `Il giocatore ${player + 1} è su`,
  wins: (odds) => `vince: ${odds}`,
  add: "Aggiungi un giocatore",
  remove: (player) => `Togli il giocatore ${player + 1}`,
  modelled: "I giocatori giocano in quest’ordine, e le loro pedine non si influenzano mai.",
};

const buy: InPlay["buy"] = {
  help: "L’affitto è quanto puoi aspettarti da ogni lancio di un avversario. Il rientro è il numero dei suoi lanci che ripaga il costo.",
  youOwn: "Possiedi",
  rentHeat: (owned) => `${owned}: affitto per ogni lancio avversario`,
  quickest: (owned, cost, payback) =>
    `Il rientro più rapido. ${owned}: costa ${cost} in tutto, e si ripaga in ${payback} lanci avversari.`,
  noPayback: "Qui niente ha sia un prezzo sia un affitto.",
  withFewer: (name, owned) => `${name} (${owned.toLowerCase()})`,
  list: "Elenca",
  groups: "Gruppi",
  properties: "Proprietà",
  rankBy: "Ordina per",
  cost: "Costo",
  rent: "Affitto",
  payback: "Rientro",
  ranked: {
    rent: (owned) => `${owned}: prima gli affitti più alti`,
    payback: (owned) => `${owned}: prima i rientri più rapidi`,
  },
  rentsName: "Affitto e rientro",
  rentColumn: "Affitto per lancio avversario",
  paybackColumn: "Lanci avversari per rientrare",
};

const nextStep: InPlay["nextStep"] = {
  pressOwned: "Premi le proprietà che possiedi.",
  unbuilt: "Gruppo incompleto: edifici tolti.",
  cash: "Contanti",
  owned: "Che cosa possiedi",
  earns: (rent) => `Rende ${rent} per ogni lancio avversario.`,
  add: "Aggiungi una proprietà",
  remove: (name) => `Togli ${name}`,
  buy: (name) => `Compra ${name}`,
  build: (buildings, names) => `${buildings} su ${list(names)}`,
  buildOnAll: (buildings, group) => `${group}: ${buildings.toLowerCase()} su ognuna`,
  none: "Niente è alla tua portata",
  gain: (cost, rent) => `Costa ${cost}, e aggiunge ${rent} per ogni lancio avversario.`,
  ranked: "Prossime mosse: prima quelle che rendono di più per il prezzo",
  step: "Mossa",
  added: "In più",
};

export const inPlay: InPlay = {
  fromHere,
  winners,
  buy,
  nextStep,
  owned: {
    alone: "Una sola proprietà",
    wholeGroup: "Tutto il gruppo",
    noHouses: "Nessuna casa",
    houses: counted("casa", "case"),
    hotel: "Un albergo",
    ofGroup: (owned, all) => `${whole(owned)} su ${whole(all)}`,
  },
  inCurrency: (amount, currency) => `${amount}\u00a0${currency}`,
  unconfirmedRents: "Prezzi e affitti di questa edizione non sono confermati: questi sono i valori statunitensi.",
};
