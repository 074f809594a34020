import type { Duel } from "longrun";
import { useEffect } from "preact/hooks";
import type { Match } from "#page";
import { Figure, type Key } from "../../charts/figure";
import { RunPlot } from "../../charts/run-plot";
import type { Run } from "../../live/run";
import { Problem } from "../../ui/parts";
import { words } from "../../words";
import { percent, whole } from "../../words/format";
import { match, playMatch, ROUNDS } from "./store";

type Point = [rounds: number, share: number];

/** A win, a tie and a loss for the first side, in the order of a match's counts. */
export const outcomesOf = ({ win, tie, loss }: Duel, [first, second]: string[]) => [
  { name: words.compare.duel.wins(first), tone: "tone-0", exact: win },
  { name: words.compare.duel.tie, tone: "tone-tie", exact: tie },
  { name: words.compare.duel.wins(second), tone: "tone-1", exact: loss },
];

interface Props {
  result: Duel;
  names: string[];
}

function MatchChart({ result, names, run }: Props & { run: Run<Match> }) {
  useEffect(() => run.watch(), [run]);
  const text = words.compare.match;
  const outcomes = outcomesOf(result, names);
  const { trail } = run.drawn.value;
  const last = trail.at(-1);
  const keys = outcomes.map(
    ({ name, tone }, index): Key => [`line ${tone}`, `${name} ${percent(last?.shares[index], 1)}`],
  );
  const exactLines = outcomes.flatMap(({ exact }) =>
    exact === undefined ? [] : [{ tone: "exact", points: [1, ROUNDS].map((at): Point => [at, exact]) }],
  );
  const playedLines = outcomes.map(({ tone }, index) => ({
    tone,
    hasTip: true,
    points: trail.map(({ rolls, shares }): Point => [rolls, shares[index]]),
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
  const csv = () => [
    text.columns,
    ...outcomes.map(({ name, exact }, index) => [
      name,
      last?.counts[index],
      last?.shares[index],
      last?.margins[index],
      exact,
    ]),
  ];
  return (
    <Figure
      title={text.title}
      keys={[...keys, exactLines.length > 0 && ["line exact dashed", text.exact]]}
      table={table}
      csv={csv}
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
  );
}

function Rounds({ run }: { run: Run<Match> }) {
  return (
    <span class="muted" data-testid="rounds">
      {words.compare.match.rounds(run.drawn.value.latest.rolls)}
    </span>
  );
}

export function LiveMatch(props: Props) {
  const text = words.compare.match;
  const run = match.current.value?.run;
  const isPlaying = run && run.pace.value !== "paused";
  const idleName = run ? text.again : text.play;
  return (
    <div class="stack">
      <div class="row">
        <button type="button" onClick={() => (isPlaying ? run.setPace("paused") : playMatch())}>
          {isPlaying ? text.stop : idleName}
        </button>
        {run && <Rounds run={run} />}
      </div>
      <Problem failure={run?.failure.value} />
      {run && <MatchChart {...props} run={run} />}
    </div>
  );
}
