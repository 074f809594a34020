// Telling a log of rolls from a sheet of throws. In `1d20 + 5 => (13) + 5 = 18`, only one number was thrown.

import type { Outcomes } from "./cells";

const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 300;
/** One roll may take several lines, among talk. */
const LEAST_SHARE = 0.1;

/** `d20 + 5`, `2d20kh1-1` */
export const DICE_WITH_BONUS = /\b\d*d\d+\w* ?[-+−] ?\d/i;

const WORKING = [
  DICE_WITH_BONUS,
  // `d20 (13)`, `4d6: [2, 5, 3, 6]`
  /\bd\d+\b.*[([][\s*]*\d+[\s*]*[)\]]|\b\d+d\d+.*[([][\d\s,+*~]+[)\]]/i,
  // `13 - 1 = 12`
  /\d\W* [-+−] \W*\d+\W* =/,
  // `18 (natural 13)`
  /\d.*\b(nat|naturale?|mod|modifier|bonus):? \d/i,
];
/** `+5`, but not in `1e+5` or a time zone. */
const BONUS = /(?<!\de|:\d\d|:\d\d\.\d+)\+ ?\d/i;
/** As in `Anna rolls 2d6`. */
const DICE_IN_WORDS = /(?<=[\p{L}:] )\d*d\d+\b/iu;

/** Whether its sentences speak of several kinds of dice, whose results no column tells apart. */
function mixesDice(lines: string[]): boolean {
  const named = lines.flatMap((line) => DICE_IN_WORDS.exec(line)?.[0].toLowerCase().replace(/^1d/, "d") ?? []);
  return new Set(named).size > 1 && named.length >= lines.length / 2;
}

export function isLog(text: string, outcomes: Outcomes): boolean {
  const figures = text
    .split("\n", SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_CHARACTERS))
    .filter((line) => /\d/.test(line));
  if (mixesDice(figures)) return true;
  const signs = outcomes.hasNegatives ? WORKING : [...WORKING, BONUS];
  const worked = figures.filter((line) => signs.some((sign) => sign.test(line)));
  // A single such line above other numbers is a title.
  return worked.length > 0 && worked.length >= Math.max(Math.min(2, figures.length), figures.length * LEAST_SHARE);
}
