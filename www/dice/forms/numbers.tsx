import type { DiceView } from "#page";
import { BinsChart } from "../../charts/bins-chart";
import { modeChoices } from "../../charts/modes";
import { change, settings } from "../../links/settings";
import { Segmented } from "../../ui/fields";
import { decimal, outcome, whole } from "../../ui/format";
import { Stats } from "../../ui/parts";
import { words } from "../../words";
import { type FormProps, sourceName } from "./props";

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

export function NumberOdds({ title, view }: FormProps<"numbers">) {
  const { mode } = settings.dice.value;
  return (
    <>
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
        title={title}
        bins={view.bins}
        xLabel={words.dice.result}
        yLabel={words.common.modeAxes[mode]}
        curves={[{ name: sourceName(view), tone: "exact", values: view.exact[mode] }]}
        observed={view.observed?.series[mode]}
        rolls={view.observed?.rolls}
      />
    </>
  );
}
