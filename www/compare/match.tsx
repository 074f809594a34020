import type { Duel } from "longrun";
import { Figure, type Key } from "../charts/figure";
import { RunPlot } from "../charts/run-plot";
import { percent, whole } from "../ui/format";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { matchFailure, playAgain, ROUNDS, steps } from "./match-store";

type Point = [rounds: number, share: number];

/** A win, a tie and a loss for the first side, in the order of a match's counts. */
export const outcomesOf = ({ win, tie, loss }: Duel, [first, second]: string[]) => [
  { name: words.compare.duel.wins(first), tone: "tone-0", exact: win },
  { name: words.compare.duel.tie, tone: "tone-tie", exact: tie },
  { name: words.compare.duel.wins(second), tone: "tone-1", exact: loss },
];

export function LiveMatch({ result, names }: { result: Duel; names: string[] }) {
  const text = words.compare.match;
  const outcomes = outcomesOf(result, names);
  const last = steps.value.at(-1);
  const keys = outcomes.map(
    ({ name, tone }, index): Key => [`line ${tone}`, `${name} ${percent(last?.shares[index], 1)}`],
  );
  const exactLines = outcomes.flatMap(({ exact }) =>
    exact === undefined ? [] : [{ tone: "exact", points: [1, ROUNDS].map((at): Point => [at, exact]) }],
  );
  const playedLines = outcomes.map(({ tone }, index) => ({
    tone,
    hasTip: true,
    points: steps.value.map(({ rounds, shares }): Point => [rounds, shares[index]]),
  }));
  const table = () => ({
    columns: text.columns,
    rows: outcomes.map(({ name, exact }, index) => [
      name,
      whole(last?.counts[index]),
      percent(last?.shares[index]),
      percent(last?.margins[index]),
      percent(exact),
    ]),
  });
  return (
    <div class="stack">
      <Figure
        title={text.title}
        keys={[...keys, exactLines.length > 0 && ["line exact dashed", text.exact]]}
        table={table}
      >
        {(width) => (
          <RunPlot
            title={text.title}
            width={width}
            height={230}
            x={{ label: text.roundsAxis, domain: [1, ROUNDS] }}
            y={{ label: text.shareAxis, domain: [0, 1] }}
            lines={[...exactLines, ...playedLines]}
          />
        )}
      </Figure>
      <div class="row">
        <button type="button" onClick={playAgain}>
          {text.again}
        </button>
        <span class="muted" data-testid="rounds">
          {text.rounds(last?.rounds ?? 0)}
        </span>
      </div>
      <Problem failure={matchFailure.value} />
    </div>
  );
}
