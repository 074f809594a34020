import type { BoardStudy } from "#page";
import { decimal, percent, points } from "../../ui/format";
import { words } from "../../words";
import { type Heat, ordinaryRange, shareDigits } from "../stage/heat";
import type { Model } from "../store/model";
import { visitsAGame } from "../store/visits";

/** The exact odds set the scale, so that it holds still. Without them it is one that tells nothing. */
export function shareHeat({ file, game, exact }: Model, source: "simulated" | "exact", shares: number[]): Heat {
  const per = game.per ?? "roll";
  const odds = exact?.odds.probabilities;
  if (file.race) {
    return {
      title: words.board.visitsHeat[source][per],
      values: visitsAGame(shares),
      domain: odds ? ordinaryRange(visitsAGame(odds)) : [0, 1],
      format: (visits, isBrief) => decimal(visits, isBrief ? 1 : 2),
    };
  }
  const squares = file.squares.length;
  return {
    title: words.board.shareHeat[source][per],
    values: shares,
    domain: odds ? ordinaryRange(odds) : [0, 2 / squares],
    format: (share, isBrief) => (isBrief ? decimal(100 * share, 1) : percent(share, shareDigits(squares))),
  };
}

export function differenceHeat(exact: BoardStudy, differences: number[], samples: number): Heat {
  const reach = ordinaryRange(exact.odds.probabilities)[1] / 10;
  const places = shareDigits(differences.length) + Number(samples > 1e6) + Number(samples > 1e8);
  return {
    title: words.board.differenceHeat,
    values: samples > 0 ? differences : [],
    domain: [-reach, reach],
    isDiverging: true,
    format: (difference, isBrief) => points(difference, isBrief ? 1 : places),
  };
}
