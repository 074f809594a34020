import type { DiceView } from "#page";
import { BinsChart } from "../../charts/bins-chart";
import { axesOf, modeChoices } from "../../charts/modes";
import { change, settings } from "../../links/settings";
import { Segmented } from "../../ui/fields";
import { Stats } from "../../ui/parts";
import { words } from "../../words";
import { decimal, outcome, whole } from "../../words/format";
import { type FormProps, sourceName } from "./props";

/** Only what the core vouches for: a figure that it leaves out is not listed. */
function figures({ summary, estimate }: DiceView): [string, string][] {
  const say = words.dice.odds;
  const { mean, stdDev, median, absence } = summary;
  if (absence === "text") return [[estimate ? say.outcomesSeen : say.outcomes, whole(summary.outcomes)]];
  const margin = estimate ? ` ± ${decimal(estimate.meanMargin)}` : "";
  const all: [string, string | undefined][] = [
    [say.mean, mean === undefined ? undefined : decimal(mean) + margin],
    [say.spread, stdDev === undefined ? undefined : decimal(stdDev)],
    [say.median, median === undefined ? undefined : outcome(median)],
    [estimate ? say.rangeSeen : say.range, words.common.extent(summary)],
  ];
  return all.filter((figure): figure is [string, string] => !!figure[1]);
}

export function NumberOdds({ title, view }: FormProps<"numbers">) {
  const { mode } = settings.dice.value;
  const { absence, mean } = view.summary;
  return (
    <div class="number-odds">
      <div>
        <Stats items={figures(view)} />
        {absence === "tail" && <small class="muted">{words.dice.odds.absent(mean === undefined)}</small>}
      </div>
      <BinsChart
        title={title}
        {...axesOf(mode, view.bins, words.dice.result)}
        curves={[{ name: sourceName(view), tone: "exact", values: view.exact[mode] }]}
        observed={view.observed?.series[mode]}
        rolls={view.observed?.rolls}
      />
      <Segmented
        label={words.common.chartShows}
        value={mode}
        choices={modeChoices()}
        onChange={(mode) => change("dice", { mode })}
      />
    </div>
  );
}
