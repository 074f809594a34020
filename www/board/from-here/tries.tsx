// The same question, tried over and over: a simulation closing in on the exact chance.

import { useEffect } from "preact/hooks";
import { Figure } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import { decadesOf, funnelAround, thinned } from "../../live/funnel";
import { RunLost, Transport } from "../../live/transport";
import { words } from "../../words";
import { percent, whole } from "../../words/format";
import { reachRun } from "./run";
import type { Answer } from "./store";

interface Props {
  exact: { centre: number; variance: number };
  points: [tries: number, share: number][];
}

function Convergence({ exact, points }: Props) {
  const said = words.inPlay.fromHere;
  const across = decadesOf(points.at(-1)?.[0] ?? 0, 4);
  const { domain, funnels, keys } = funnelAround(exact, Math.max(2 * across[0], 10), 0);
  const table = () => ({
    columns: [said.tries, words.board.simulated],
    rows: thinned(points).map(([tries, share]) => [whole(tries), percent(share, 3)]),
  });
  return (
    <Figure title={said.convergence} keys={[["line seen", words.board.simulated], ...keys]} table={table}>
      {(width) => (
        <RunPlot
          title={said.convergence}
          width={width}
          x={{ label: said.tries, domain: across }}
          y={{ label: said.hitsAxis, domain }}
          funnels={funnels}
          lines={[{ tone: "seen", hasTip: true, points }]}
        />
      )}
    </Figure>
  );
}

export function Tries({ answer: { reach, study, isCurrent } }: { answer: Answer }) {
  const said = words.inPlay.fromHere;
  const running = reachRun.current.value;
  const run = running?.subject.study === study ? running.run : undefined;
  useEffect(reachRun.follow, []);
  useEffect(() => (isCurrent ? run?.watch() : undefined), [run, isCurrent]);
  if (!run) return null;
  const { latest, trail } = run.drawn.value;
  const { chances, variances } = study.prospect;
  return (
    <>
      <Transport run={run} one={said.oneTry} onReset={reachRun.reset} />
      <RunLost run={run} />
      <p data-testid="tries">
        {latest.trials > 0 ? said.simulated(latest.trials, latest.shares[reach.ahead]) : said.noTries}
      </p>
      <Convergence
        exact={{ centre: chances[reach.ahead], variance: variances[reach.ahead] }}
        points={trail.map(({ trials, shares }) => [trials, shares[reach.ahead]])}
      />
    </>
  );
}
