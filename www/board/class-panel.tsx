import { useState } from "preact/hooks";
import { Figure } from "../charts/figure";
import { RunPlot } from "../charts/run-plot";
import { Switch } from "../ui/fields";
import { percent, whole } from "../ui/format";
import { Busy, Problem } from "../ui/parts";
import { useJob } from "../worker/latest";
import { funnelOf, unitOf } from "./convergence";
import { board, chosenSquare, type Shown, setHidden } from "./state";
import { squareName } from "./words";

const RUNS = 30;

export function ClassPanel({ shown }: { shown: Shown }) {
  const { seed, hidden } = board.value;
  const [round, setRound] = useState(0);
  const square = chosenSquare.value;
  const options = { ...shown.options, seed: seed ? `${seed}/class/${round}` : undefined };
  const job = useJob("classRuns", { options, square, runs: RUNS }, [shown.options, seed, square, round]);
  const runs = job.result.value?.output ?? [];
  const ends = runs.map((run) => run[run.length - 1]);
  const { domain, funnels } = funnelOf(shown, 200);
  const inside = ends.filter(([samples, share]) =>
    funnels.some(({ centre, margin }) => Math.abs(share - centre) <= margin(samples)),
  );
  const title = `${RUNS} independent runs: ${squareName(shown.file, square)}`;
  return (
    <>
      <Switch label="Hide the exact answer, so that the class can guess" value={hidden} onChange={setHidden} />
      <Figure
        title={title}
        keys={[
          ["line seen", "One run"],
          !hidden && ["line exact dashed", "Exact"],
          !hidden && ["area", "Where 95% of runs are"],
        ]}
        table={() => ({
          columns: ["Run", unitOf(shown), "Share"],
          rows: ends.map(([samples, share], run) => [run + 1, whole(samples), percent(share, 3)]),
        })}
      >
        {(width) => (
          <RunPlot
            title={title}
            width={width}
            height={280}
            x={{ label: unitOf(shown), domain: [100, Math.max(1000, ...ends.map(([samples]) => samples))] }}
            y={{ label: `Share of ${shown.options.per}s`, domain }}
            funnels={funnels}
            lines={runs.map((points) => ({ tone: "seen faint", points }))}
          />
        )}
      </Figure>
      <div class="row">
        <button type="button" onClick={() => setRound(round + 1)}>
          Draw {RUNS} more
        </button>
        {!hidden && runs.length > 0 && (
          <span class="muted">
            {inside.length} of {RUNS} end inside the funnel.
          </span>
        )}
      </div>
      <Busy job={job} />
      <Problem failure={job.failure.value} />
      <p class="muted">For everyone to see the same run, set a seed under Dice and rules, and send the link.</p>
    </>
  );
}
