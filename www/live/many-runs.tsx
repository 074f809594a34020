// Independent runs side by side, as a class would get them.

import { Figure } from "../charts/figure";
import { RunPlot } from "../charts/run-plot";
import { words } from "../words";
import { percent, whole } from "../words/format";
import { funnelAround } from "./funnel";

export const MANY_RUNS = 30;
/** The chart's window fits runs of this many samples and more. */
const WINDOW_FROM = 200;

interface Props {
  /** What the share is of, such as a square or an outcome. */
  name: string;
  /** Each run's share as it grew. There are none while they are being played. */
  runs: [samples: number, share: number][][];
  /** Absent while the answer is hidden. */
  exact?: { centre: number; variance: number };
  samplesAxis: string;
  shareAxis: string;
  onMore(): void;
}

export function ManyRunsChart({ name, runs, exact, samplesAxis, shareAxis, onMore }: Props) {
  const said = words.common.live.many;
  const ends = runs.map((run) => run[run.length - 1]);
  const { domain, funnels, keys } = funnelAround(exact, WINDOW_FROM, ends[0]?.[1] ?? 0);
  const inside = ends.filter(([samples, share]) =>
    funnels.some(({ centre, margin }) => Math.abs(share - centre) <= margin(samples)),
  );
  const title = said.title(MANY_RUNS, name);
  const table = () => ({
    columns: [said.run, samplesAxis, shareAxis],
    rows: ends.map(([samples, share], run) => [run + 1, whole(samples), percent(share, 3)]),
  });
  return (
    <>
      <Figure title={title} keys={[["line seen", said.oneRun], ...keys]} table={table}>
        {(width) => (
          <RunPlot
            title={title}
            width={width}
            height={280}
            x={{ label: samplesAxis, domain: [100, Math.max(1000, ...ends.map(([samples]) => samples))] }}
            y={{ label: shareAxis, domain }}
            funnels={funnels}
            lines={runs.map((points) => ({ tone: "seen faint", points }))}
          />
        )}
      </Figure>
      <div class="row">
        <button type="button" onClick={onMore}>
          {said.more(MANY_RUNS)}
        </button>
        {exact && runs.length > 0 && <span class="muted">{said.inside(inside.length, MANY_RUNS)}</span>}
      </div>
    </>
  );
}
