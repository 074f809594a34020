import { words } from "../words";
import { chance } from "../words/format";
import { Figure } from "./figure";
import { RowsPlot } from "./rows-plot";

export interface Bar {
  name: string;
  exact: number;
  observed?: number;
}

interface Props {
  title: string;
  /** What `exact` holds: exact odds, or an estimate. */
  exactName: string;
  bars: Bar[];
}

/** A bar about the line through the origin. */
export function Strip({ class: kind, length, height }: { class: string; length: number; height: number }) {
  return <rect class={kind} y={-height / 2} width={length.toFixed(1)} height={height} rx={3} />;
}

/** Odds of outcomes that have names, one to a row. An outline is exact, and what was seen fills it. */
export function BarsChart({ title, exactName, bars }: Props) {
  const hasObserved = bars.some((bar) => bar.observed !== undefined);
  const seenName = words.dice.chart.observed;
  const columns = [words.dice.result, exactName, ...(hasObserved ? [seenName] : [])];
  const shares = ({ exact, observed }: Bar) => (hasObserved ? [exact, observed] : [exact]);
  const top = Math.max(...bars.flatMap(({ exact, observed = 0 }) => [exact, observed])) || 1;
  const rows = bars.map((bar) => ({
    name: bar.name,
    cells: shares(bar).map(chance),
    bar: (full: number) => (
      <>
        {bar.observed !== undefined && <Strip class="seen" length={(full * bar.observed) / top} height={15} />}
        <Strip class="outline" length={(full * bar.exact) / top} height={24} />
      </>
    ),
  }));
  return (
    <Figure
      title={title}
      keys={[hasObserved && ["bar", seenName], ["outline", exactName]]}
      table={() => ({ columns, rows: rows.map(({ name, cells }) => [name, ...cells]) })}
      csv={() => [columns, ...bars.map((bar) => [bar.name, ...shares(bar)])]}
    >
      {(width) => <RowsPlot title={title} class="bars" width={width} rowHeight={31} rows={rows} />}
    </Figure>
  );
}
