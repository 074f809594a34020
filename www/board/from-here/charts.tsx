// The chance at each distance ahead, and a simulation closing in on it.

import { useEffect } from "preact/hooks";
import { margin, type ReachStudy } from "#page";
import { BinsChart } from "../../charts/bins-chart";
import { Figure, type Key } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import { decadesOf, thinned } from "../../live/funnel";
import { RunLost, Transport } from "../../live/transport";
import { percent, whole } from "../../ui/format";
import { words } from "../../words";
import type { Reach } from "../store/reach";
import { reachRun } from "../store/reach-run";

type Props = { reach: Reach; study: ReachStudy };

function Curve({ reach: { unit }, study: { chances }, seen }: Props & { seen?: { shares: number[]; trials: number } }) {
  const said = words.board.fromHere;
  return (
    <BinsChart
      title={said.curve}
      bins={chances.slice(1).map((_, step) => ({ from: step + 1, to: step + 1 }))}
      xLabel={said.aheadAxis[unit]}
      yLabel={said.chanceAxis}
      height={200}
      curves={[{ name: words.board.exact, tone: "exact", values: chances.slice(1) }]}
      observed={seen?.shares.slice(1)}
      rolls={seen?.trials}
    />
  );
}

function Convergence({ exact, points }: { exact: number; points: [tries: number, share: number][] }) {
  const said = words.board.fromHere;
  const across = decadesOf(points.at(-1)?.[0] ?? 0, 4);
  const marginAt = (tries: number) => margin(exact * (1 - exact), tries);
  const spread = Math.max(1.3 * marginAt(Math.max(2 * across[0], 10)), 0.001);
  const keys: Key[] = [
    ["line seen", words.board.simulated],
    ["line exact dashed", words.board.exactShare(exact)],
    ["area", words.board.funnel],
  ];
  const table = () => ({
    columns: [said.tries, words.board.simulated],
    rows: thinned(points).map(([tries, share]) => [whole(tries), percent(share, 3)]),
  });
  return (
    <Figure title={said.convergence} keys={keys} table={table}>
      {(width) => (
        <RunPlot
          title={said.convergence}
          width={width}
          x={{ label: said.tries, domain: across }}
          y={{ label: said.hitsAxis, domain: [Math.max(0, exact - spread), Math.min(1, exact + spread)] }}
          funnels={[{ centre: exact, margin: marginAt }]}
          lines={[{ tone: "seen", hasTip: true, points }]}
        />
      )}
    </Figure>
  );
}

export function Charts({ reach, study, isCurrent }: Props & { isCurrent: boolean }) {
  const said = words.board.fromHere;
  const run = reachRun.current.value?.subject.study === study ? reachRun.current.value.run : undefined;
  useEffect(reachRun.follow, []);
  useEffect(() => (isCurrent ? run?.watch() : undefined), [run, isCurrent]);
  if (!run) return <Curve reach={reach} study={study} />;
  const { latest: frame, trail: frames } = run.drawn.value;
  return (
    <>
      <Curve reach={reach} study={study} seen={frame.trials > 0 ? frame : undefined} />
      <Convergence
        exact={study.chances[reach.ahead]}
        points={frames.map(({ trials, shares }) => [trials, shares[reach.ahead]])}
      />
      <p data-testid="tries">
        {frame.trials > 0 ? said.simulated(frame.trials, frame.shares[reach.ahead]) : said.noTries}
      </p>
      <Transport run={run} one={said.addTries(1)} onReset={reachRun.reset} />
      <RunLost run={run} />
    </>
  );
}
