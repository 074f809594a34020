// The charts that show a run closing in.

import { margin } from "#page";
import { Figure } from "../charts/figure";
import { RunPlot } from "../charts/run-plot";
import { chance, percent, whole } from "../ui/format";
import type { Live } from "./runner";
import { board, chosenSquare, type Shown } from "./state";
import { squareName } from "./words";

type Props = { shown: Shown; live: Live };

export const unitOf = ({ options }: Shown): string => (options.per === "turn" ? "Turns" : "Rolls");

/** The chosen square's funnel, and a window on it that fits a run of `from` rolls and more. */
export function funnelOf({ study }: Shown, from: number) {
  const [centre, variance] = [study.odds.probabilities[chosenSquare.value], study.variances[chosenSquare.value]];
  const reach = Math.max(1.3 * margin(variance, from), 1 / from);
  const domain: [number, number] = [Math.max(0, centre - reach), Math.min(1, centre + reach)];
  if (!board.value.hidden)
    return { domain, funnels: [{ centre, margin: (samples: number) => margin(variance, samples) }] };
  // A window centred on the answer would give it away.
  return { domain: [0, Math.min(1, 2 ** Math.ceil(Math.log2(2 * centre + 0.02)))] as [number, number], funnels: [] };
}

/** The first and last powers of ten to show: a window that slides as the run grows. */
function window(samples: number, decades: number): [number, number] {
  const last = Math.max(3, Math.ceil(Math.log10(Math.max(samples, 1))));
  return [10 ** Math.max(last - decades, 0), 10 ** last];
}

const pointsOf = ({ trail, frame }: Live) => (frame.samples > (trail.at(-1)?.samples ?? 0) ? [...trail, frame] : trail);
const thinned = <T,>(points: T[]) => points.filter((_, index) => (points.length - 1 - index) % 8 === 0);

export function FrequencyChart({ shown, live }: Props) {
  const [square, points, isHidden] = [chosenSquare.value, pointsOf(live), board.value.hidden];
  const title = `${squareName(shown.file, square)}: its share so far`;
  const across = window(live.frame.samples, 4);
  const { domain, funnels } = funnelOf(shown, Math.max(across[0] * 2, 30));
  const band = (samples: number) =>
    funnels.map(({ centre, margin }) => `${percent(centre, 4)} ± ${percent(margin(samples), 4)}`);
  return (
    <Figure
      title={title}
      keys={[
        ["line seen", "Simulated"],
        !isHidden && ["line exact dashed", `Exact, ${chance(funnels[0].centre)}`],
        !isHidden && ["area", "Where 95% of runs are"],
      ]}
      table={() => ({
        columns: [unitOf(shown), "Simulated", ...funnels.map(() => "95% of runs")],
        rows: thinned(points).map(({ samples, shares }) => [
          whole(samples),
          percent(shares[square], 4),
          ...band(samples),
        ]),
      })}
    >
      {(width) => (
        <RunPlot
          title={title}
          width={width}
          x={{ label: unitOf(shown), domain: across }}
          y={{ label: `Share of ${shown.options.per}s`, domain }}
          funnels={funnels}
          lines={[
            { tone: "seen", hasTip: true, points: points.map(({ samples, shares }) => [samples, shares[square]]) },
          ]}
        />
      )}
    </Figure>
  );
}

export function ErrorChart({ shown, live }: Props) {
  const [title, points] = ["Total error: ten times smaller for a hundred times the rolls", pointsOf(live)];
  const end = Math.max(1e9, window(live.frame.samples, 1)[1]);
  const expected = (samples: number) => live.frame.expectedError * Math.sqrt(Math.max(live.frame.samples, 1) / samples);
  return (
    <Figure
      title={title}
      keys={[
        ["line seen", "Simulated"],
        ["line exact dashed", "Expected, falling as 1/√N"],
      ]}
      table={() => ({
        columns: [unitOf(shown), "Total error", "Expected"],
        rows: thinned(points).map(({ samples, error }) => [whole(samples), chance(error), chance(expected(samples))]),
      })}
    >
      {(width) => (
        <RunPlot
          title={title}
          width={width}
          x={{ label: unitOf(shown), domain: [1, end] }}
          y={{ label: "Sum of the gaps from exact, over all squares", domain: [1 / Math.sqrt(end), 3], isLog: true }}
          lines={[
            { tone: "exact", points: [1, end].map((samples) => [samples, expected(samples)]) },
            { tone: "seen", hasTip: true, points: points.map(({ samples, error }) => [samples, error]) },
          ]}
        />
      )}
    </Figure>
  );
}
