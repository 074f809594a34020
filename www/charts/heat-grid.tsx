import type { Bin, Grid } from "#page";
import { words } from "../words";
import { chance, outcome, percent } from "../words/format";
import { Figure } from "./figure";
import { HEAT_ROW, HEAT_TOP, HeatCells, heatLeft } from "./heat-cells";

const MARGIN = { gap: 6, beside: 62, beneath: 44 };
/** A cell's pixels. One too narrow for a figure has only its colour, and its figure when pointed at. */
const CELL = { forTenths: 46, forWholePercents: 34, most: 76 };

interface Props {
  title: string;
  /** Of the rows, then of the columns. */
  names: string[];
  axes: Bin[][];
  grid: Grid;
  /** The share that gets the strongest colour. */
  top: number;
}

function Plot({ title, names, axes: [rows, columns], grid, top, width }: Props & { width: number }) {
  const say = words.dice.tuple;
  const { range } = words.common;
  const left = heatLeft([...rows.map(range), say.margin]);
  const room = width - left - MARGIN.gap - MARGIN.beside;
  const cellWidth = Math.max(1, Math.min(CELL.most, Math.floor(room / columns.length)));
  const digits = cellWidth >= CELL.forTenths ? 1 : 0;
  const brief = (share: number) => (share > 0 && cellWidth >= CELL.forWholePercents ? percent(share, digits) : "");
  const cells = grid.cells.map((shares, row) =>
    shares.map((share, column) => ({
      place: share > 0 ? share / top : undefined,
      text: brief(share),
      hint: say.cell(names, [range(rows[row]), range(columns[column])], share),
    })),
  );
  const labels = [rows.map(range), columns.map((bin) => outcome(bin.from))];
  const right = left + cellWidth * columns.length + MARGIN.gap;
  const bottom = HEAT_TOP + HEAT_ROW * rows.length + MARGIN.gap;
  const widestMargin = Math.max(...grid.rows, ...grid.columns);
  const length = (share: number, full: number) => ((full * share) / widestMargin).toFixed(1);
  return (
    <svg class="heat-grid" width={width} height={bottom + MARGIN.beneath} role="img" aria-label={title}>
      <HeatCells names={names} labels={labels} left={left} cellWidth={cellWidth} cells={cells} />
      <text class="names" x={right + 4} y={HEAT_TOP - 6}>
        {say.margin}
      </text>
      {grid.rows.map((share, row) => (
        <g key={row} class="margin of-row" transform={`translate(${right} ${HEAT_TOP + HEAT_ROW * row})`}>
          <rect width={length(share, MARGIN.beside)} height={HEAT_ROW - 2} />
          <text x={4} y={18}>
            {percent(share, 1)}
          </text>
        </g>
      ))}
      <text class="names" y={bottom + 16}>
        {say.margin}
      </text>
      {grid.columns.map((share, column) => (
        <g key={column} class="margin" transform={`translate(${left + cellWidth * column} ${bottom})`}>
          <title>{chance(share)}</title>
          <rect x={1} width={cellWidth - 1} height={length(share, MARGIN.beneath)} />
          <text x={cellWidth / 2} y={16}>
            {brief(share)}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** The odds of a pair, with those of each part alone in the margins. */
export function HeatGrid(props: Props) {
  const say = words.dice.tuple;
  const { title, names, axes, grid } = props;
  const [rowNames, columnNames] = axes.map((bins) => bins.map(words.common.range));
  const columns = [say.corner(names), ...columnNames, say.margin];
  const rowsOf = <T,>(write: (share: number) => T) => [
    ...rowNames.map((name, row) => [name, ...[...grid.cells[row], grid.rows[row]].map(write)]),
    [say.margin, ...grid.columns.map(write), ""],
  ];
  return (
    <Figure title={title} table={() => ({ columns, rows: rowsOf(chance) })} csv={() => [columns, ...rowsOf(Number)]}>
      {(width) => <Plot {...props} width={width} />}
    </Figure>
  );
}
