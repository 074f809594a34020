import type { DiceView } from "#page";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { VariationControls } from "../variation/controls";
import { VariationResults } from "../variation/results";
import { words } from "../words";
import { CANCELLED } from "../worker/thread";
import { BulkControls, BulkProgress } from "./bulk-controls";
import { OddsInForm } from "./forms";
import { PartChoice } from "./line";
import { bulk } from "./store/bulk";
import { askForEstimate, chart, estimate, exact, shownSource, wantsEstimate } from "./store/odds";
import { variation } from "./store/variation";

/** Long work or why it ended, with the estimate on offer meanwhile. A fault in the text is shown at the line instead. */
function Work() {
  const say = words.dice.odds;
  const failure = exact.odds.failure.value;
  const isFaultless = failure && (!failure.code || failure.code === "budget");
  const isOutOfReach = failure === CANCELLED || failure?.code === "budget";
  const isSlow = exact.odds.progress.value !== undefined;
  const canEstimate = (isSlow || isOutOfReach) && (!wantsEstimate.value || estimate.odds.failure.value);
  return (
    <>
      <Busy job={exact.odds} />
      {isFaultless && <Problem failure={failure} onRetry={exact.odds.retry} />}
      <Problem failure={estimate.odds.failure.value} />
      {canEstimate && (
        <div class="row">
          <button type="button" onClick={askForEstimate}>
            {isSlow ? say.estimateMeanwhile : say.estimateInstead}
          </button>
        </div>
      )}
      {estimate.odds.progress.value !== undefined && <p class="muted">{say.estimating}</p>}
    </>
  );
}

function Distribution({ text, view }: { text: string; view: DiceView }) {
  const say = words.dice.odds;
  const { estimate } = view;
  return (
    <section class="stack" aria-label={say.label}>
      {estimate && <p class="caution">{say.estimateCaution(estimate.rolls, estimate.margin)}</p>}
      <OddsInForm title={estimate ? say.estimateTitle(text) : say.title(text)} view={view} />
      <BulkControls text={text} observed={view.observed} isTest={view.form.kind === "test"} />
    </section>
  );
}

/** The exact distribution, with what has been rolled held against it. */
export function Odds() {
  const shown = chart.value;
  const { observed } = shownSource.value;
  return (
    <div class="odds stack">
      <PartChoice />
      <Work />
      {shown && (
        <Stale when={!shown.isCurrent}>
          <Distribution text={shown.subject.text} view={shown.view} />
        </Stale>
      )}
      {bulk.value ? <BulkProgress {...bulk.value} /> : <Busy job={observed} />}
      <Problem failure={observed.failure.value} onRetry={observed.retry} />
      <VariationControls store={variation} />
      <VariationResults store={variation} />
    </div>
  );
}
