import type { Counts } from "longrun";
import type { DiceView, Observed } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { useOwnJob } from "../worker/job";
import { studyThread } from "./store/odds";

function Verdict({ observed: { rolls, fit, verdict, impossible }, text }: { observed: Observed; text: string }) {
  const say = words.dice.fit;
  if (!fit || !verdict) return <Problem failure={{ message: say.impossible(text, impossible) }} />;
  return (
    <p data-testid="verdict">
      <b>{say.headlines[verdict]}</b> {verdict !== "few" && say.pValue(fit.pValue)} {say.advice[verdict]}{" "}
      <small class="muted">{say.statistic(rolls, fit)}</small>
    </p>
  );
}

/** What the throws in `view` say of the dice `text`. */
export function FitReport({ text, view }: { text: string; view: DiceView }) {
  const say = words.dice.fit;
  const { observed, estimate, bins, exact } = view;
  if (estimate) return <p class="muted">{say.needsExact}</p>;
  if (!observed) return <p class="muted">{say.noThrows}</p>;
  return (
    <>
      <Verdict observed={observed} text={text} />
      <BinsChart
        title={say.title(text)}
        bins={bins}
        xLabel={words.dice.result}
        yLabel={say.share}
        height={220}
        curves={[{ name: words.dice.odds.exact, tone: "exact", values: exact.exactly }]}
        observed={observed.series.exactly}
        bands={observed.bands}
      />
    </>
  );
}

/** Throws held against the exact odds of `text`, and what that says. */
export function Fit({ text, counts }: { text: string; counts: Counts }) {
  const job = useOwnJob("observed", { subject: { text, method: "exact" }, counts }, studyThread);
  const answer = job.answer.value;
  return (
    <>
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
      {answer && (
        <Stale when={!answer.isCurrent}>
          <FitReport text={answer.question.subject.text} view={answer.output} />
        </Stale>
      )}
    </>
  );
}
