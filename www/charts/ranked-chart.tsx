import { Figure } from "./figure";
import { RowsPlot } from "./rows-plot";

export interface Ranked {
  name: string;
  value: number;
  /** The figures beside the bar, one for each of the chart's columns. */
  cells: string[];
  color?: string;
}

function Stem({ length, color }: { length: number; color?: string }) {
  return (
    <g class="stem" style={{ "--tone": color }}>
      <line x2={length.toFixed(1)} />
      <circle cx={length.toFixed(1)} r={5} />
    </g>
  );
}

/** Exact amounts as markers on stems, one to a row. */
export function RankedChart({ title, columns, rows }: { title: string; columns: string[]; rows: Ranked[] }) {
  const top = Math.max(...rows.map((row) => row.value)) || 1;
  const drawn = rows.map(({ name, value, cells, color }) => ({
    name,
    cells,
    bar: (full: number) => <Stem length={5 + ((full - 5) * value) / top} color={color} />,
  }));
  return (
    <Figure title={title} table={() => ({ columns, rows: rows.map((row) => [row.name, ...row.cells]) })}>
      {(width) => (
        <RowsPlot title={title} class="ranked" width={width} rowHeight={23} headings={columns.slice(1)} rows={drawn} />
      )}
    </Figure>
  );
}
