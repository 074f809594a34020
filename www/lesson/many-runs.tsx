// Many runs of the lesson's roll at once, as a class would get them.

import { useState } from "preact/hooks";
import { settings } from "../links/settings";
import { MANY_RUNS, ManyRunsChart } from "../live/many-runs";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { useOwnJob } from "../worker/job";
import { eventOf, funnelOf, type Model } from "./store";

export function ManyRuns({ model }: { model: Model }) {
  const { text, outcomes, mode, place } = model;
  const [round, setRound] = useState(0);
  const question = { text, outcomes, seed: settings.dice.value.seed };
  const job = useOwnJob("lessonRuns", { question, mode, place, runs: MANY_RUNS, round });
  return (
    <>
      <ManyRunsChart
        name={eventOf(model)}
        runs={job.current.value ?? []}
        exact={funnelOf(model)}
        samplesAxis={words.lesson.rolls}
        shareAxis={words.lesson.frequency}
        onMore={() => setRound(round + 1)}
      />
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
    </>
  );
}
