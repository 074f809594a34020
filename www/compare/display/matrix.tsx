import type { Overlay } from "#page";
import { Table } from "../../ui/table";
import { words } from "../../words";
import { percent } from "../../words/format";
import { Dot, TableHeading } from "./parts";
import { FEW } from "./store";

const MOST_NAMED_COLUMNS = 4;

export function Matrix({ overlay: { places, matrix }, names }: { overlay: Overlay; names: string[] }) {
  const say = words.compare;
  if (places.length > FEW) return <small class="muted">{say.chooseFewer}</small>;
  if (!matrix) return null;
  const { wins, beats, cycle } = matrix;
  const rivals = places.map((place) => names[place]);
  const labels = places.map((place) => (
    <>
      <Dot place={place} /> <span>{names[place]}</span>
    </>
  ));
  const cell = (a: number, b: number) => <span class={beats[a][b] ? "beats" : ""}>{percent(wins[a][b], 1)}</span>;
  const csv = () => [[say.rollsHigherThan, ...rivals], ...rivals.map((name, a) => [name, ...wins[a]])];
  return (
    <div class={places.length > MOST_NAMED_COLUMNS ? "matrix crowded tight" : "matrix tight"}>
      <TableHeading title={say.matrix} csv={csv} />
      {cycle.length > 0 && <p class="caution">{say.cycle(cycle.map((rival) => rivals[rival]))}</p>}
      <Table
        label={say.matrix}
        columns={[say.rollsHigherThan, ...labels]}
        rows={labels.map((label, a) => [label, ...places.map((_, b) => cell(a, b))])}
      />
      <small class="muted">{say.matrixKey}</small>
    </div>
  );
}
