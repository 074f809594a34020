// The questions of a game in progress.

import { figure, percent, whole } from "../format";
import { counted, list, plural, rolls, squares, turns } from "./grammar";

/** A short wait has a tenth. */
function roughly(mean: number, one: string, many: string): string {
  const count = mean < 10 ? Math.round(10 * mean) / 10 : Math.round(mean);
  return `${figure(count)} ${count === 1 ? one : many}`;
}

const fromHere = {
  from: "The token is on",
  inJail: "As a prisoner",
  pressing: "Pressing a square",
  presses: { targets: "Picks a target", token: "Moves the token" },
  targets: "Targets",
  clear: "Clear targets",
  countIn: "Look ahead in",
  ahead: { roll: (count: number) => `${rolls(count)} ahead`, turn: (count: number) => `${turns(count)} ahead` },
  spread: "Spread",
  stop: "Stop",

  noTargets: "Press some squares",
  answer: {
    roll: (odds: string, count: number) => (count === 1 ? `${odds} this roll` : `${odds} within ${rolls(count)}`),
    turn: (odds: string, count: number) => (count === 1 ? `${odds} this turn` : `${odds} within ${turns(count)}`),
  },
  fromSquare: (name: string) => `The token starts on ${name}.`,
  fromJail: { pay: "The token is a prisoner, and pays.", wait: "The token is a prisoner, and waits." },
  toNamed: (names: string[]) => `This is its chance of landing on ${list(names, "disjunction")}.`,
  toMany: (count: number) => `This is its chance of landing on any of ${squares(count)}.`,
  never: "It can never land there.",
  surely: {
    roll: (mean: number) => `About ${roughly(mean, "roll", "rolls")} until it lands there.`,
    turn: (mean: number) => `About ${roughly(mean, "turn", "turns")} until it lands there.`,
  },
  maybe: {
    roll: (odds: string, mean: number) =>
      `In ${odds} of games it lands there, after about ${roughly(mean, "roll", "rolls")}.`,
    turn: (odds: string, mean: number) =>
      `In ${odds} of games it lands there, after about ${roughly(mean, "turn", "turns")}.`,
  },
  heat: {
    roll: (count: number) => `Exact % chance of standing here after ${rolls(count)}`,
    turn: (count: number) => `Exact % chance of standing here after ${turns(count)}`,
  },
  rent: {
    roll: (rent: string, count: number) => `Rent to expect in ${rolls(count)}: ${rent}`,
    turn: (rent: string, count: number) => `Rent to expect in ${turns(count)}: ${rent}`,
  },
  payOrWait: {
    roll: (count: number) => `Pay or wait? Over ${rolls(count)}`,
    turn: (count: number) => `Pay or wait? Over ${turns(count)}`,
  },
  ifYou: "The prisoner",
  pay: "Pays",
  wait: "Waits",
  landing: "Lands on a target",
  rentToExpect: "Rent to expect",
  modelled:
    "A token lands on every square that a roll takes it to, even one that sends it on. The colours show only where it ends up.",
  raceModelled: "Only this game counts: a finished race stays finished.",

  curve: "The chance, looking further ahead",
  aheadAxis: { roll: "Rolls ahead", turn: "Turns ahead" },
  chanceAxis: "Chance of at least one landing",
  simulate: "Simulate it",
  simulateHint: "Check the answer by playing",
  convergence: "The same question, tried over and over",
  tries: "Tries",
  hitsAxis: "Share of tries that land",
  oneTry: "One try",
  noTries: "Nothing has been tried yet.",
  simulated: (count: number, share: number) =>
    plural(count, {
      one: `Simulated: ${percent(share)} of 1 try.`,
      other: `Simulated: ${percent(share)} of ${whole(count)} tries.`,
    }),
  stoppedAt: (count: number) => `Stopped at ${whole(count)} tries.`,
};

/** Players are counted from 0, and named from 1. */
const winners = {
  leads: (players: number[], odds: string) =>
    players.length === 1
      ? `Player ${players[0] + 1} wins ${odds}`
      : `Players ${list(players.map((player) => String(player + 1)))} each win ${odds}`,
  order: "of games from here, with player 1 to play.",
  pressMoves: "Pressing a square moves player",
  isOn: (player: number) => `Player ${player + 1} is on`,
  wins: (odds: string) => `wins ${odds}`,
  add: "Add a player",
  remove: (player: number) => `Remove player ${player + 1}`,
  modelled: "The players take their turns in this order, and their tokens never affect each other.",
};

const buy = {
  help: "Rent is what you can expect from each roll that an opponent makes. Payback is how many of their rolls earn back the cost.",
  youOwn: "You own",
  rentHeat: (owned: string) => `${owned}: rent for each opponent's roll`,
  quickest: (owned: string, cost: string, payback: string) =>
    `is the quickest to pay back. ${owned}: it costs ${cost} in all, and earns that in ${payback} rolls by opponents.`,
  noPayback: "Nothing here has both a price and a rent.",
  withFewer: (name: string, owned: string) => `${name} (${owned.toLowerCase()})`,
  list: "List",
  groups: "Groups",
  properties: "Properties",
  rankBy: "Rank by",
  cost: "Cost",
  rent: "Rent",
  payback: "Payback",
  ranked: {
    rent: (owned: string) => `${owned}: the most rent first`,
    payback: (owned: string) => `${owned}: the quickest to pay back first`,
  },
  rentsName: "Rent and payback",
  rentColumn: "Rent for each opponent's roll",
  paybackColumn: "Opponents' rolls to pay back",
};

const nextStep = {
  pressOwned: "Press the properties that you own.",
  unbuilt: "The broken group lost its buildings.",
  cash: "Cash in hand",
  owned: "What you own",
  earns: (rent: string) => `It earns ${rent} for each opponent's roll.`,
  add: "Add a property",
  remove: (name: string) => `Remove ${name}`,
  buy: (name: string) => `Buy ${name}`,
  build: (buildings: string, names: string[]) => `${buildings} on ${list(names)}`,
  buildOnAll: (buildings: string, group: string) => `${group}: ${buildings.toLowerCase()} on each`,
  none: "Nothing is within reach",
  gain: (cost: string, rent: string) => `It costs ${cost}, and adds ${rent} for each opponent's roll.`,
  ranked: "Next steps: the most rent for the price first",
  step: "Step",
  added: "Adds",
};

export const inPlay = {
  fromHere,
  winners,
  buy,
  nextStep,
  owned: {
    alone: "One property alone",
    wholeGroup: "The whole group",
    noHouses: "No houses",
    houses: counted("house", "houses"),
    hotel: "A hotel",
    ofGroup: (owned: number, all: number) => `${whole(owned)} of ${whole(all)} owned`,
  },
  inCurrency: (amount: string, currency: string) => {
    const [, bound, digits] = /^(<?)(.*)$/.exec(amount) ?? [];
    return /\p{L}$/u.test(currency) ? `${amount}\u00a0${currency}` : `${bound}${currency}${digits}`;
  },
  unconfirmedRents: "This edition's prices and rents are not confirmed: these are the US figures.",
};
