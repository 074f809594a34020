import { useState } from "preact/hooks";
import { Figure } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import { percent, whole } from "../../ui/format";
import { Busy, Problem } from "../../ui/parts";
import { words } from "../../words";
import { useOwnJob } from "../../worker/job";
import { squareName } from "../naming";
import { board } from "../store/game";
import { chosenSquare, type Model } from "../store/model";
import { funnelOf, shareAxisOf, unitOf } from "./convergence";

const RUNS = 30;

/** Independent runs side by side, as a class would get them. */
export function ManyRuns({ model }: { model: Model }) {
  const said = words.board;
  const { seed } = board.value;
  const [round, setRound] = useState(0);
  const square = chosenSquare.value;
  const options = { ...model.game, seed: seed ? `${seed}/class/${round}` : undefined };
  const job = useOwnJob("classRuns", { options, square, runs: RUNS, round });
  const runs = job.current.value ?? [];
  const ends = runs.map((run) => run[run.length - 1]);
  const { domain, funnels, keys } = funnelOf(model, 200, ends[0]?.[1] ?? 0);
  const inside = ends.filter(([samples, share]) =>
    funnels.some(({ centre, margin }) => Math.abs(share - centre) <= margin(samples)),
  );
  const title = said.independentRuns(RUNS, squareName(model.file, square));
  const table = () => ({
    columns: [said.run, unitOf(model), shareAxisOf(model)],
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
            x={{ label: unitOf(model), domain: [100, Math.max(1000, ...ends.map(([samples]) => samples))] }}
            y={{ label: shareAxisOf(model), domain }}
            funnels={funnels}
            lines={runs.map((points) => ({ tone: "seen faint", points }))}
          />
        )}
      </Figure>
      <div class="row">
        <button type="button" onClick={() => setRound(round + 1)}>
          {said.drawMore(RUNS)}
        </button>
        {funnels.length > 0 && runs.length > 0 && <span class="muted">{said.endInside(inside.length, RUNS)}</span>}
      </div>
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
      <p class="muted">{said.seedHelp}</p>
    </>
  );
}
