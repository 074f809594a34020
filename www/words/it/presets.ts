// The Italian for what comes with Longrun as data: its boards, its first comparison and its examples.

import type { Catalogue } from "..";

const NAMES = new Map(
  Object.entries({
    "Classic board": "Tabellone classico",
    "The Game of the Goose": "Il gioco dell’oca",
    "Snakes and Ladders": "Scale e serpenti",
    "Harbour loop": "Giro del porto",
    "The Kite Trail": "Il sentiero degli aquiloni",
    "United States": "Stati Uniti",
    "London, Kings Cross card": "Londra, carta Kings Cross",
    "London, Marylebone card": "Londra, carta Marylebone",
    "Italy, Editrice Giochi": "Italia, Editrice Giochi",

    chance: "Imprevisti",
    chest: "Probabilità",
    brown: "marroni",
    "light blue": "azzurre",
    pink: "rosa",
    orange: "arancioni",
    red: "rosse",
    yellow: "gialle",
    green: "verdi",
    "dark blue": "blu",
    blue: "blu",
    colours: "Colori",
    stations: "stazioni",
    utilities: "società",

    Harbour: "Porto",
    "North Pier": "Molo Nord",
    "South Pier": "Molo Sud",
    Weather: "Meteo",
    Brig: "Cella",
    "Fish Market": "Mercato del pesce",
    "Spice Market": "Mercato delle spezie",
    Current: "Corrente",
    Lighthouse: "Faro",
    Patrol: "Pattuglia",
    Reef: "Scogliera",
    piers: "moli",
    market: "mercati",
    weather: "Meteo",
    "Fair wind": "Vento in poppa",
    Fog: "Nebbia",
    Squall: "Burrasca",
    Calm: "Bonaccia",

    Greatsword: "Spadone",
    Greataxe: "Bipenne",
    Daggers: "Pugnali",
  }),
);

/** The names, texts and labels inside the examples. The notation's keywords stay as they are. */
const EXAMPLE_WORDS: Record<string, string> = {
  "strong hit": "successo pieno",
  "weak hit": "successo parziale",
  "flame tongue": "lingua di fuoco",
  ac: "ca",
  advantages: "vantaggi",
  armies: "armate",
  attack: "attacco",
  bad: "fallimenti",
  blue: "blu",
  boy: "maschio",
  children: "figli",
  coins: "monete",
  critical: "critico",
  damage: "danni",
  failure: "fallimento",
  fire: "fuoco",
  girl: "femmina",
  good: "successi",
  heads: "testa",
  hit: "colpo",
  hold: "soglia",
  land: "terra",
  live: "vivo",
  lose: "perdi",
  miss: "mancato",
  ones: "uno",
  partial: "parziale",
  people: "persone",
  point: "punto",
  red: "rossa",
  seen: "viste",
  sixes: "sei",
  slash: "tagliente",
  spell: "magia",
  stake: "capitale",
  stat: "punteggio",
  success: "successo",
  successes: "successi",
  sum: "somma",
  tails: "croce",
  throws: "tentativi",
  win: "vinci",
  won: "vinti",
};
const EXAMPLE_WORD = new RegExp(`\\b(${Object.keys(EXAMPLE_WORDS).join("|")})\\b`, "g");

export const presetName = (name: string): string => NAMES.get(name) ?? name;

/** A square with no name goes by "Casella 7" already. «Via!» loses its mark, since a full stop follows. */
export const theSquare = (name: string): string => `casella ${name.replace(/^Casella (?=\d+$)|!$/, "")}`;

export const presets: Catalogue["presets"] = {
  edition: "it",
  name: presetName,
  example: (text) => text.replace(EXAMPLE_WORD, (word) => EXAMPLE_WORDS[word]),
};
