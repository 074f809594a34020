// What a teacher needs of the long run: one run for all, a hidden answer, and the error as it falls.

import { useState } from "preact/hooks";
import { expectedError } from "#page";
import { Figure, type Key } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import { decadesOf, thinned } from "../../live/funnel";
import { MANY_RUNS, ManyRunsChart } from "../../live/many-runs";
import { LargeSteps } from "../../live/transport";
import { SeedField, Switch } from "../../ui/fields";
import { Busy, Disclosure, Problem } from "../../ui/parts";
import { words } from "../../words";
import { chance, percent, whole } from "../../words/format";
import { useOwnJob } from "../../worker/job";
import { hideAnswer, revealAnswer, setSeed, showHeat } from "../store/actions";
import { board } from "../store/game";
import { chosenSquare, live, type Model } from "../store/model";
import { squareName } from "../store/naming";
import { simulation } from "../store/simulation";
import { exactShareOf, shareAxisOf, unitOf } from "./convergence";

type Props = { model: Model };

/** A sum of gaps is no chance, and can pass 100%. */
const errorText = (error: number) => (error < 0.99 ? chance(error) : percent(error, 0));

function ErrorChart({ model }: Props) {
  const said = words.board;
  const [trail, variances] = [live.value?.gaps?.trail, model.exact?.variances];
  if (!trail || !variances) return null;
  const end = Math.max(1e9, decadesOf(trail.at(-1)?.samples ?? 0, 1)[1]);
  const expected = (samples: number) => expectedError(variances, samples);
  const keys: Key[] = [
    ["line seen", said.simulated],
    ["line exact dashed", said.expectedFalling],
  ];
  const table = () => ({
    columns: [unitOf(model), said.totalError, said.expected],
    rows: thinned(trail).map(({ samples, error }) => [whole(samples), errorText(error), errorText(expected(samples))]),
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
            { tone: "seen", hasTip: true, points: trail.map(({ samples, error }) => [samples, error]) },
          ]}
        />
      )}
    </Figure>
  );
}

function ManyRuns({ model }: Props) {
  const { seed } = board.value;
  const [round, setRound] = useState(0);
  const square = chosenSquare.value;
  const options = { ...model.game, seed: seed ? `${seed}/class/${round}` : undefined };
  const job = useOwnJob("classRuns", { options, square, runs: MANY_RUNS, round });
  return (
    <>
      <ManyRunsChart
        name={squareName(model.file, square)}
        runs={job.current.value ?? []}
        exact={exactShareOf(model)}
        samplesAxis={unitOf(model)}
        shareAxis={shareAxisOf(model)}
        onMore={() => setRound(round + 1)}
      />
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
    </>
  );
}

export function Classroom({ model }: Props) {
  const said = words.board;
  const { seed, hidden, heat } = board.value;
  const run = simulation.current.value?.run;
  const setHidden = (hides: boolean) => (hides ? hideAnswer() : revealAnswer(chosenSquare.value));
  return (
    <>
      <div class="row">
        <small class="muted">{said.addRolls}</small>
        {run && <LargeSteps run={run} />}
      </div>
      <SeedField label={said.seed} placeholder={said.noSeed} value={seed} onChange={setSeed} />
      <div>
        <Switch label={said.hide} value={hidden} onChange={setHidden} />
        {!hidden && (
          <Switch
            label={said.showDifference}
            value={heat === "difference"}
            onChange={(shows) => showHeat(shows ? "difference" : "simulated")}
          />
        )}
      </div>
      <ErrorChart model={model} />
      <Disclosure title={said.manyRuns} hint={said.manyRunsHint}>
        <ManyRuns model={model} />
      </Disclosure>
    </>
  );
}
