import type { LessonTally } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { Figure } from "../charts/figure";
import { RunPlot } from "../charts/run-plot";
import { decadesOf, funnelAround, thinned } from "../live/funnel";
import { words } from "../words";
import { percent, whole } from "../words/format";
import type { LiveProps } from "./score";
import { chosenOf, eventOf, funnelOf, nameOf } from "./store";

const DECADES = 4;
/** The window is as tall as the funnel is after this many rolls, or more in a long run. */
const WIDEST_AT = 10;
const HEIGHTS = { frequency: 180, outcomes: 130 };

export function FrequencyChart({ model, progress: { latest: tally, trail } }: LiveProps) {
  const { rolls } = tally;
  const say = words.lesson;
  const title = say.frequencySoFar(eventOf(model));
  const pointOf = ({ rolls, hits }: LessonTally): [number, number] => [rolls, chosenOf(hits, model) / rolls];
  const points = trail.map(pointOf);
  const latest = points.at(-1)?.[1];
  const exact = funnelOf(model);
  const across = decadesOf(rolls, DECADES);
  const likelyTop = Math.max(latest ?? 0, 1 / Math.max(rolls, 1));
  const { domain, funnels, keys } = funnelAround(exact, Math.max(2 * across[0], WIDEST_AT), likelyTop);
  // The first few rolls can be far outside the funnel, and are the ones that a class follows by eye.
  const held = [...domain, latest ?? domain[0]];
  const table = () => ({
    columns: [say.rolls, say.frequency],
    rows: thinned(points).map(([rolls, share]) => [whole(rolls), percent(share, 4)]),
  });
  const csv = () => [[say.rolls, say.frequency], ...points];
  return (
    <Figure title={title} keys={[["line seen", say.frequency], ...keys]} table={table} csv={csv}>
      {(width) => (
        <RunPlot
          title={title}
          width={width}
          height={HEIGHTS.frequency}
          x={{ label: say.rolls, domain: across }}
          y={{ label: say.frequency, domain: [Math.min(...held), Math.max(...held)] }}
          funnels={funnels}
          lines={[{ tone: "seen", hasTip: true, points }]}
        />
      )}
    </Figure>
  );
}

export function OutcomesChart({ model, progress: { latest: tally } }: LiveProps) {
  const { rolls } = tally;
  const { outcomes, isTest, exact } = model;
  const say = words.lesson;
  const labels = isTest ? outcomes.map((value) => nameOf(value, model)) : outcomes;
  return (
    <BinsChart
      title={say.everyOutcome}
      bins={labels.map((label) => ({ from: label, to: label }))}
      xLabel={say.outcome}
      yLabel={say.frequency}
      curves={exact ? [{ name: say.probability, tone: "exact", values: exact.chances.exactly }] : []}
      observed={rolls > 0 ? tally.hits.exactly.map((hits) => hits / rolls) : undefined}
      height={HEIGHTS.outcomes}
    />
  );
}
