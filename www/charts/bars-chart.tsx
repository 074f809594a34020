import { chance } from "../ui/format";
import { words } from "../words";
import { Figure } from "./figure";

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

/** Odds of outcomes that have names, one to a row. An outline is exact, and what was seen fills it. */
export function BarsChart({ title, exactName, bars }: Props) {
  const hasObserved = bars.some((bar) => bar.observed !== undefined);
  const seenName = words.dice.chart.observed;
  const columns = [words.dice.result, exactName, ...(hasObserved ? [seenName] : [])];
  const figures = ({ exact, observed }: Bar) => (hasObserved ? [exact, observed] : [exact]).map(chance);
  const top = Math.max(...bars.flatMap(({ exact, observed = 0 }) => [exact, observed]));
  const length = (share: number) => ({ width: `${(100 * share) / top}%` });
  return (
    <Figure
      title={title}
      keys={[hasObserved && ["bar", seenName], ["outline", exactName]]}
      table={() => ({ columns, rows: bars.map((bar) => [bar.name, ...figures(bar)]) })}
    >
      {() => (
        <div class="bars" role="img" aria-label={title}>
          {bars.map((bar, index) => (
            <div key={index}>
              <span>{bar.name}</span>
              <span class="track">
                {bar.observed !== undefined && <i class="seen" style={length(bar.observed)} />}
                <i class="outline" style={length(bar.exact)} />
              </span>
              <span>
                <b>{chance(bar.exact)}</b>
                {hasObserved && <small>{chance(bar.observed)}</small>}
              </span>
            </div>
          ))}
        </div>
      )}
    </Figure>
  );
}
