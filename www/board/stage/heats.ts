// The heats that the long run and the editor share.

import { words } from "../../words";
import { percent, points } from "../../words/format";
import { oddsOf } from "../store/changes";
import type { Comparison, Model } from "../store/model";
import { gameWords } from "../store/naming";
import { amountText, briefShare, type Heat, ordinaryRange, shareDigits, visitsRange } from "./heat";

/** The scale's reach when nothing has changed. */
const IDLE_REACH = 0.001;

/** In shares, or for a race in visits a game. The exact odds set the scale, so that it holds still. */
export function oddsHeat({ file, game, exact }: Model, source: "simulated" | "exact", values: Heat["values"]): Heat {
  const per = game.per ?? "roll";
  const squares = file.squares.length;
  const rangeOf = file.race ? visitsRange : ordinaryRange;
  // While the answer is hidden, the scale is one that tells nothing.
  const domain = exact ? rangeOf(oddsOf(exact)) : ([0, file.race ? 1 : 2 / squares] as Heat["domain"]);
  if (file.race) {
    const format = (visits: number, isBrief?: boolean) => amountText(visits, isBrief ? 1 : 2);
    return { title: words.board.visitsHeat[source][per], values, domain, format };
  }
  const format = (share: number, isBrief?: boolean) =>
    isBrief ? briefShare(share) : percent(share, shareDigits(squares));
  return { title: words.board.shareHeat[source][per], values, domain, format };
}

export const exactHeat = (model: Model): Heat | undefined =>
  model.exact && oddsHeat(model, "exact", oddsOf(model.exact));

/** In percentage points or in visits, with the `least` places or as many more as it takes to show, up to the `most`. */
export function changeText({ raceBefore }: Comparison, change: number, least: number, most: number): string {
  if (change === 0) return "±0";
  // `points` writes a share's hundredths, and a visit is to be written whole.
  const scaled = raceBefore ? change / 100 : change;
  const needed = Math.ceil(-Math.log10(100 * Math.abs(scaled)));
  if (needed <= most) return points(scaled, Math.max(least, needed));
  const smallestShown = points(Math.sign(change) * 10 ** -(most + 2), most);
  return `${smallestShown[0]}<${smallestShown.slice(1)}`;
}

export function changeHeat(comparison: Comparison): Heat {
  const said = words.board;
  const { changes, since, raceBefore } = comparison;
  const sizes = changes.map((change) => Math.abs(change ?? 0));
  const reach = sizes.some((size) => size > 0) ? ordinaryRange(sizes)[1] : IDLE_REACH;
  const digits = shareDigits(changes.length);
  const unit = said.changeUnits[raceBefore ? "visits" : "points"];
  return {
    title: typeof since === "number" ? said.changeSince(since, unit) : said.changeFromPin(unit),
    note: typeof since === "number" ? undefined : said.pinned(gameWords(since)),
    values: changes,
    domain: [-reach, reach],
    isDiverging: true,
    format: (change, isBrief) => changeText(comparison, change, isBrief ? 1 : digits, isBrief ? 2 : 4),
  };
}
