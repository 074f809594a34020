// The chosen square's share, closing in on its odds.

import { Figure } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import { decadesOf, funnelAround, thinned } from "../../live/funnel";
import { words } from "../../words";
import { percent, whole } from "../../words/format";
import { chosenSquare, live, type Model } from "../store/model";
import { squareName } from "../store/naming";

export const unitOf = ({ game }: Model): string => words.board.units[game.per ?? "roll"];
export const shareAxisOf = ({ game }: Model): string => words.board.shareAxis[game.per ?? "roll"];

/** Of the chosen square, unless the answer is hidden. */
export function exactShareOf({ exact }: Model) {
  const square = chosenSquare.value;
  return exact && { centre: exact.odds.probabilities[square], variance: exact.variances[square] };
}

export function FrequencyChart({ model }: { model: Model }) {
  if (!live.value) return null;
  const { seen, trail } = live.value;
  const said = words.board;
  const square = chosenSquare.value;
  const title = said.shareSoFar(squareName(model.file, square));
  const across = decadesOf(seen.samples, 4);
  const from = Math.max(across[0] * 2, 30);
  const { domain, funnels, keys } = funnelAround(exactShareOf(model), from, seen.shares[square]);
  const band = (samples: number) =>
    funnels.map(({ centre, margin }) => `${percent(centre, 4)} ± ${percent(margin(samples), 4)}`);
  const table = () => ({
    columns: [unitOf(model), said.simulated, ...funnels.map(() => words.common.live.funnel)],
    rows: thinned(trail).map(({ samples, shares }) => [whole(samples), percent(shares[square], 4), ...band(samples)]),
  });
  return (
    <Figure title={title} keys={[["line seen", said.simulated], ...keys]} table={table}>
      {(width) => (
        <RunPlot
          title={title}
          width={width}
          x={{ label: unitOf(model), domain: across }}
          y={{ label: shareAxisOf(model), domain }}
          funnels={funnels}
          lines={[
            { tone: "seen", hasTip: true, points: trail.map(({ samples, shares }) => [samples, shares[square]]) },
          ]}
        />
      )}
    </Figure>
  );
}
