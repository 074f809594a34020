// The charts that show a run closing in.

import { Figure, type Key } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import { decadesOf, funnelAround, thinned } from "../../live/funnel";
import { chance, percent, whole } from "../../ui/format";
import { words } from "../../words";
import { squareName } from "../naming";
import { chosenSquare, type Live, type Model } from "../store/model";

export const unitOf = ({ game }: Model): string => words.board.units[game.per ?? "roll"];
export const shareAxisOf = ({ game }: Model): string => words.board.shareAxis[game.per ?? "roll"];

/** The chosen square's funnel, unless the answer is hidden. */
export function funnelOf({ exact }: Model, from: number, seen: number) {
  const square = chosenSquare.value;
  return funnelAround(
    exact && { centre: exact.odds.probabilities[square], variance: exact.variances[square] },
    from,
    seen,
  );
}

export function FrequencyChart({ model, live: { seen, trail } }: { model: Model; live: Live }) {
  const said = words.board;
  const square = chosenSquare.value;
  const title = said.shareSoFar(squareName(model.file, square));
  const across = decadesOf(seen.samples, 4);
  const { domain, funnels, keys } = funnelOf(model, Math.max(across[0] * 2, 30), seen.shares[square]);
  const band = (samples: number) =>
    funnels.map(({ centre, margin }) => `${percent(centre, 4)} ± ${percent(margin(samples), 4)}`);
  const table = () => ({
    columns: [unitOf(model), said.simulated, ...funnels.map(() => said.funnel)],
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

export function ErrorChart({
  model,
  samples,
  gaps,
}: {
  model: Model;
  samples: number;
  gaps: NonNullable<Live["gaps"]>;
}) {
  const said = words.board;
  const end = Math.max(1e9, decadesOf(samples, 1)[1]);
  const expected = (at: number) => gaps.expectedError * Math.sqrt(Math.max(samples, 1) / at);
  const keys: Key[] = [
    ["line seen", said.simulated],
    ["line exact dashed", said.expectedFalling],
  ];
  const table = () => ({
    columns: [unitOf(model), said.totalError, said.expected],
    rows: thinned(gaps.trail).map(({ samples, error }) => [whole(samples), chance(error), chance(expected(samples))]),
  });
  return (
    <Figure title={said.errorTitle} keys={keys} table={table}>
      {(width) => (
        <RunPlot
          title={said.errorTitle}
          width={width}
          x={{ label: unitOf(model), domain: [1, end] }}
          y={{ label: said.errorAxis, domain: [1 / Math.sqrt(end), 3], isLog: true }}
          lines={[
            { tone: "exact", points: [1, end].map((at) => [at, expected(at)]) },
            { tone: "seen", hasTip: true, points: gaps.trail.map(({ samples, error }) => [samples, error]) },
          ]}
        />
      )}
    </Figure>
  );
}
