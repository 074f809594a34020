import { useState } from "preact/hooks";
import type { TuplePart } from "#page";
import { HeatGrid } from "../../charts/heat-grid";
import { Segmented } from "../../ui/fields";
import { Stats } from "../../ui/parts";
import { Table } from "../../ui/table";
import { words } from "../../words";
import { chance, decimal, outcome } from "../../words/format";
import { type FormProps, sourceName } from "./props";
import { LeftOut, likeliestFirst } from "./texts";

const namesOf = (parts: TuplePart[]) => parts.map(({ name }, index) => words.dice.tuple.part(name, index));

function Means({ parts }: { parts: TuplePart[] }) {
  const names = namesOf(parts);
  return (
    <div>
      <Stats items={parts.map(({ mean }, index) => [words.dice.tuple.mean(names[index]), decimal(mean)])} />
      {parts.some(({ mean }) => mean === undefined) && <small class="muted">{words.dice.tuple.noMean}</small>}
    </div>
  );
}

export function PairOdds({ title, view, form: { parts, axes, exact, observed } }: FormProps<"pair">) {
  const [wanted, setWanted] = useState<"exact" | "observed">("exact");
  const seen = wanted === "observed" ? observed : undefined;
  const choices = [
    ["exact", sourceName(view)],
    ["observed", words.dice.chart.observed],
  ] as const;
  return (
    <>
      <div class="row spread">
        <Means parts={parts} />
        {observed && (
          <Segmented label={words.common.chartShows} value={wanted} choices={choices} onChange={setWanted} />
        )}
      </div>
      <HeatGrid
        title={seen ? words.dice.tuple.observedTitle : title}
        names={namesOf(parts)}
        axes={axes}
        grid={seen ?? exact}
        top={Math.max(...exact.cells.flat())}
      />
    </>
  );
}

export function TupleOdds({ title, view, form: { parts, rows, leftOut } }: FormProps<"tuples">) {
  const seen = view.observed?.series.exactly;
  const cells = (place: number) => [
    ...rows[place].map(outcome),
    chance(view.exact.exactly[place]),
    ...(seen ? [chance(seen[place])] : []),
  ];
  return (
    <>
      <Means parts={parts} />
      <h3 class="one-line">{title}</h3>
      <Table
        label={title}
        columns={[...namesOf(parts), sourceName(view), ...(seen ? [words.dice.chart.observed] : [])]}
        rows={likeliestFirst(view).map(cells)}
      />
      <LeftOut count={leftOut} />
    </>
  );
}
