// Throws held against the exact odds of their dice, and what that says.

import type { Counts } from "longrun";
import type { Finding } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { type Answer, useOwnJob } from "../worker/job";
import { Thread } from "../worker/thread";
import { diceThatGive } from "./usual-dice";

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

interface Props {
  text: string;
  counts: Counts;
  /** Names other dice, where the user may have named the wrong ones. */
  onDice?(text: string): void;
}

function Report({
  question: { text, counts },
  output: { verdict, view },
  onDice,
}: Answer<"judge"> & Pick<Props, "onDice">) {
  const { verdict: said, chart: say } = words.fairness;
  const { throws, fairness, finding } = verdict;
  if (finding.kind === "impossible") {
    const failure = { message: said.impossible(text, finding.values), suggestions: diceThatGive(counts) };
    return <Problem failure={failure} onSuggestion={onDice} />;
  }
  if (!fairness) return null;
  const [headline, ...grounds] = sentencesOf(finding, fairness.overall);
  return (
    <>
      <p class="finding" data-testid="verdict">
        <b>{headline}</b> {grounds.join(" ")} <small class="muted">{said.statistic(throws, fairness)}</small>
      </p>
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
    </>
  );
}

export function Fit({ text, counts, onDice }: Props) {
  const job = useOwnJob("judge", { text, counts }, thread);
  const answer = job.answer.value;
  return (
    <>
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
      {answer && !job.failure.value && (
        <Stale when={!answer.isCurrent}>
          <Report {...answer} onDice={onDice} />
        </Stale>
      )}
    </>
  );
}
