// The window of a chart in which a share settles, and the funnel that holds it.

import { margin } from "#page";
import type { Key } from "../charts/figure";
import { words } from "../words";

type Domain = [number, number];

/** A window that fits a run of `from` rolls and more around the `exact` share, or else the share `seen`. */
export function funnelAround(exact: { centre: number; variance: number } | undefined, from: number, seen: number) {
  if (!exact) {
    // In powers of two, so that it seldom moves.
    const domain: Domain = [0, Math.min(1, 2 ** Math.ceil(Math.log2(2 * seen + 0.02)))];
    return { domain, funnels: [], keys: [] };
  }
  const { centre, variance } = exact;
  const reach = Math.max(1.3 * margin(variance, from), 1 / from);
  const domain: Domain = [Math.max(0, centre - reach), Math.min(1, centre + reach)];
  const keys: Key[] = [
    ["line exact dashed", words.common.live.exactShare(centre)],
    ["area", words.common.live.funnel],
  ];
  return { domain, funnels: [{ centre, margin: (samples: number) => margin(variance, samples) }], keys };
}

/** The first and last powers of ten to show: a window that slides as the run grows. */
export function decadesOf(samples: number, decades: number): Domain {
  const last = Math.max(3, Math.ceil(Math.log10(Math.max(samples, 1))));
  return [10 ** Math.max(last - decades, 0), 10 ** last];
}

/** Few enough of a run's points for a table, ending with the latest. */
export const thinned = <T>(points: T[]) => points.filter((_, index) => (points.length - 1 - index) % 8 === 0);
