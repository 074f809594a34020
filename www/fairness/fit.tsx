// Throws held against the exact odds of their dice, and what that says.

import type { Counts } from "longrun";
import type { FairnessVerdict, Finding } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { type Answer, useOwnJob } from "../worker/job";
import { Thread } from "../worker/thread";

/** One worker holds the odds for all the tests of a sheet. */
const thread = new Thread();

/** The headline, and what stands behind it. */
function sentencesOf(finding: Exclude<Finding, { kind: "impossible" }>, overall: number): string[] {
  const say = words.fairness.verdict;
  const unlikely = (cause: string) => [say.unlikely, cause, say.pValue(overall), say.tryAgain];
  switch (finding.kind) {
    case "few":
      return [say.few, say.keepRolling];
    case "consistent":
      return [say.consistent, say.couldHide(finding.outcome, finding.chance, finding.highest)];
    case "outcome":
      return unlikely(say.outcome(finding.outcome, finding.seen, finding.expected));
    case "mean":
      return unlikely(say.mean(finding.seen, finding.expected));
    case "uneven":
      return unlikely(say.uneven);
  }
}

function VerdictText({ text, verdict: { throws, fairness, finding } }: { text: string; verdict: FairnessVerdict }) {
  const say = words.fairness.verdict;
  if (finding.kind === "impossible") return <Problem failure={{ message: say.impossible(text, finding.values) }} />;
  if (!fairness) return null;
  const [headline, ...grounds] = sentencesOf(finding, fairness.overall);
  return (
    <p data-testid="verdict">
      <b>{headline}</b> {grounds.join(" ")} <small class="muted">{say.statistic(throws, fairness)}</small>
    </p>
  );
}

function Report({ question: { text }, output: { verdict, view }, isCurrent }: Answer<"judge">) {
  const say = words.fairness.chart;
  return (
    <Stale when={!isCurrent}>
      <VerdictText text={text} verdict={verdict} />
      <BinsChart
        title={say.title(text)}
        bins={view.bins}
        xLabel={say.result}
        yLabel={say.share}
        height={220}
        curves={[{ name: say.exact, tone: "exact", values: view.exact.exactly }]}
        observed={view.observed?.series.exactly}
        bands={view.observed?.bands}
      />
    </Stale>
  );
}

export function Fit({ text, counts }: { text: string; counts: Counts }) {
  const job = useOwnJob("judge", { text, counts }, thread);
  const answer = job.answer.value;
  return (
    <>
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
      {answer && !job.failure.value && <Report {...answer} />}
    </>
  );
}
