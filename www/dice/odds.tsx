import type { DiceView } from "#page";
import { Segmented } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { VariationControls } from "../variation/controls";
import { VariationResults } from "../variation/results";
import { words } from "../words";
import type { Subject } from "../worker/dice-jobs";
import { CANCELLED } from "../worker/thread";
import { BulkControls, BulkProgress } from "./bulk-controls";
import { OddsInForm } from "./forms";
import { bulk } from "./store/bulk";
import { choosePart, inspected, partIndex } from "./store/line";
import { chart, chooseMethod, observed, odds, subject } from "./store/odds";
import { variation } from "./store/variation";

const MOST_PARTS_OFFERED = 6;
const MOST_PART_CHARACTERS = 16;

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
  const { estimate } = view;
  return (
    <section class="stack" aria-label={say.label}>
      {estimate && (
        <div class="caution row">
          <p class="grow">{say.estimateCaution(estimate.rolls, estimate.margin)}</p>
          <MethodButton text={text} method="thorough" />
        </div>
      )}
      <OddsInForm title={estimate ? say.estimateTitle(text) : say.title(text)} view={view} />
      <BulkControls text={text} observed={view.observed} isTest={view.form.kind === "test"} />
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
      <VariationControls store={variation} />
      <VariationResults store={variation} />
    </div>
  );
}
