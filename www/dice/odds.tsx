import type { Counts } from "longrun";
import type { DiceView } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { MODE_AXES, MODES } from "../charts/modes";
import { change, settings } from "../links/settings";
import { Segmented } from "../ui/fields";
import { chance, counted, decimal, extent, outcome, whole } from "../ui/format";
import { Stats } from "../ui/parts";
import type { Subject } from "../worker/dice-jobs";
import { bulk, rollBulk, stopBulk } from "./rolling";

const BULK_SIZES = [10, 1000, 1_000_000];

function figures({ summary, estimate }: DiceView): [string, string][] {
  if (summary.mean === undefined) return [["Outcomes", whole(summary.outcomes)]];
  return [
    ["Mean", decimal(summary.mean) + (estimate ? ` ± ${decimal(estimate.meanMargin)}` : "")],
    ["Spread (s.d.)", decimal(summary.stdDev)],
    ["Median", outcome(summary.median)],
    [estimate ? "Range seen" : "Range", extent(summary)],
  ];
}

interface Props {
  subject: Subject;
  view: DiceView;
  counts: Counts;
  onStartAfresh(): void;
}

/** The exact distribution, with what has been rolled held against it. */
export function Odds({ subject, view: settled, counts, onStartAfresh }: Props) {
  const { mode } = settings.dice.value;
  const running = bulk.value?.text === subject.text ? bulk.value.view : undefined;
  const view = running && !settled.estimate ? running : settled;
  const { observed, estimate } = view;
  return (
    <section class="stack" aria-label="The odds">
      {estimate && (
        <p class="caution">
          This is a simulated estimate from {counted(estimate.rolls, "roll")}, not the exact odds. Each chance is good
          to within {chance(estimate.margin)}, 19 times in 20.
        </p>
      )}
      <div class="row spread">
        <Stats items={figures(view)} />
        <Segmented label="Chart shows" value={mode} choices={MODES} onChange={(mode) => change("dice", { mode })} />
      </div>
      <BinsChart
        title={`${estimate ? "Estimated odds" : "The odds"} of ${subject.text}`}
        bins={view.bins}
        xLabel="Result"
        yLabel={MODE_AXES[mode]}
        curves={[{ name: estimate ? "Estimate" : "Exact", tone: "exact", values: view.exact[mode] }]}
        observed={observed?.series[mode]}
      />
      <div class="row">
        {BULK_SIZES.map((times) => (
          <button
            key={times}
            type="button"
            aria-disabled={!!bulk.value}
            onClick={() => rollBulk(subject, times, counts)}
          >
            Roll {whole(times)}
          </button>
        ))}
        <span class="muted grow" data-testid="observed">
          {observed &&
            `${counted(observed.rolls, "roll")} so far${observed.mean === undefined ? "" : `, mean ${decimal(observed.mean)}`}`}
        </span>
        {(bulk.value || observed) && (
          <button type="button" class="quiet" onClick={bulk.value ? stopBulk : onStartAfresh}>
            {bulk.value ? "Cancel" : "Start afresh"}
          </button>
        )}
      </div>
    </section>
  );
}
