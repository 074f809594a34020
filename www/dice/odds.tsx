import type { DiceView } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { modeChoices } from "../charts/modes";
import { change, settings } from "../links/settings";
import { Segmented } from "../ui/fields";
import { decimal, outcome, whole } from "../ui/format";
import { Busy, Problem, Stats } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import type { Subject } from "../worker/dice-jobs";
import { CANCELLED } from "../worker/thread";
import { BulkControls, BulkProgress } from "./bulk-controls";
import { bulk } from "./store/bulk";
import { choosePart, inspected, partIndex } from "./store/line";
import { chart, chooseMethod, observed, odds, subject } from "./store/odds";

const MOST_PARTS_OFFERED = 6;
const MOST_PART_CHARACTERS = 16;

function figures({ summary, estimate }: DiceView): [string, string][] {
  const say = words.dice.odds;
  if (summary.mean === undefined) return [[estimate ? say.outcomesSeen : say.outcomes, whole(summary.outcomes)]];
  return [
    [say.mean, decimal(summary.mean) + (estimate ? ` ± ${decimal(estimate.meanMargin)}` : "")],
    [say.spread, decimal(summary.stdDev)],
    [say.median, outcome(summary.median)],
    [estimate ? say.rangeSeen : say.range, words.common.extent(summary)],
  ];
}

function PartChoice() {
  const { parts } = inspected.value;
  if (parts.length < 2) return null;
  const choices = parts
    .slice(0, MOST_PARTS_OFFERED)
    .map(({ text }, index) => [index, text.slice(0, MOST_PART_CHARACTERS)] as const);
  return <Segmented label={words.dice.odds.of} value={partIndex.value} choices={choices} onChange={choosePart} />;
}

function MethodButton({ text, method }: { text: string; method: "estimate" | "thorough" }) {
  return (
    <button type="button" onClick={() => chooseMethod(text, method)}>
      {words.dice.odds.methods[method]}
    </button>
  );
}

/** Why there are no odds, and what else to try. A fault in the text is shown at the line instead. */
function Obstacle() {
  const failure = odds.failure.value;
  const asked = subject.value;
  if (!failure || !asked) return null;
  const isOverBudget = failure.code === "budget";
  if (!isOverBudget && failure !== CANCELLED) {
    return failure.code ? null : <Problem failure={failure} onRetry={odds.retry} />;
  }
  const hasTriedLongest = isOverBudget && asked.method === "thorough";
  return (
    <>
      <Problem failure={failure} />
      <div class="row">
        <MethodButton text={asked.text} method="estimate" />
        {!hasTriedLongest && <MethodButton text={asked.text} method="thorough" />}
      </div>
    </>
  );
}

function Distribution({ subject: { text }, view }: { subject: Subject; view: DiceView }) {
  const say = words.dice.odds;
  const { mode } = settings.dice.value;
  const { estimate } = view;
  return (
    <section class="stack" aria-label={say.label}>
      {estimate && (
        <div class="caution row">
          <p class="grow">{say.estimateCaution(estimate.rolls, estimate.margin)}</p>
          <MethodButton text={text} method="thorough" />
        </div>
      )}
      <div class="row spread">
        <Stats items={figures(view)} />
        <Segmented
          label={words.common.chartShows}
          value={mode}
          choices={modeChoices()}
          onChange={(mode) => change("dice", { mode })}
        />
      </div>
      <BinsChart
        title={estimate ? say.estimateTitle(text) : say.title(text)}
        bins={view.bins}
        xLabel={words.dice.result}
        yLabel={words.common.modeAxes[mode]}
        curves={[{ name: estimate ? say.estimate : say.exact, tone: "exact", values: view.exact[mode] }]}
        observed={view.observed?.series[mode]}
      />
      <BulkControls text={text} observed={view.observed} />
    </section>
  );
}

/** The exact distribution, with what has been rolled held against it. */
export function Odds() {
  const shown = chart.value;
  return (
    <div class="odds stack">
      <PartChoice />
      <Busy job={odds} />
      <Obstacle />
      {shown && (
        <Stale when={!shown.isCurrent}>
          <Distribution subject={shown.subject} view={shown.view} />
        </Stale>
      )}
      {bulk.value ? <BulkProgress {...bulk.value} /> : <Busy job={observed} />}
      <Problem failure={observed.failure.value} onRetry={observed.retry} />
    </div>
  );
}
