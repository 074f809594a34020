import type { Bin, Grid } from "#page";
import { chance, outcome, percent } from "../ui/format";
import { words } from "../words";
import { Figure } from "./figure";
import { heatColour, withInk } from "./palette";

const MARGIN_PIXELS = 130;
/** The pixels that a figure needs. A narrower cell has only its colour, and its figure when pointed at. */
const LEAST_CELL = { forTenths: 42, forWholePercents: 28 };
const LABEL_PIXELS = 26;

interface Props {
  title: string;
  /** Of the rows, then of the columns. */
  names: string[];
  axes: Bin[][];
  grid: Grid;
  /** The share that gets the strongest colour. */
  top: number;
}

/** A share that would round to nothing is a dot. */
const brief = (share: number, digits = 1) => (share >= 0.005 / 10 ** digits ? percent(share, digits) : "·");

function Cells({ title, names, axes: [rows, columns], grid, top, width }: Props & { width: number }) {
  const say = words.dice.tuple;
  const { range } = words.common;
  const cellWidth = (width - MARGIN_PIXELS) / columns.length;
  const hasFigures = cellWidth >= LEAST_CELL.forWholePercents;
  const digits = cellWidth >= LEAST_CELL.forTenths ? 1 : 0;
  const labelStep = Math.ceil(LABEL_PIXELS / cellWidth);
  const widestMargin = Math.max(...grid.rows, ...grid.columns);
  const length = (share: number) => `${(100 * share) / widestMargin}%`;
  return (
    <div class="heat-grid" role="img" aria-label={title} style={{ "--columns": columns.length }}>
      <small class="part-names">
        <span>↓ {names[0]}</span>
        <span>→ {names[1]}</span>
      </small>
      <span />
      {columns.map((bin, column) => (
        <small key={column}>{column % labelStep === 0 && outcome(bin.from)}</small>
      ))}
      <small class="muted">{say.margin}</small>
      {rows.map((bin, row) => (
        <div key={row}>
          <small class="row-label">{range(bin)}</small>
          {grid.cells[row].map((share, column) => (
            <span
              key={column}
              class="heat-cell"
              style={share > 0 ? withInk(heatColour(share / top)) : undefined}
              title={say.cell(names, [range(bin), range(columns[column])], share)}
            >
              {hasFigures && share > 0 && brief(share, digits)}
            </span>
          ))}
          <span class="margin beside">
            <i style={{ width: length(grid.rows[row]) }} />
            {brief(grid.rows[row])}
          </span>
        </div>
      ))}
      <small class="muted row-label">{say.margin}</small>
      {grid.columns.map((share, column) => (
        <span key={column} class="margin beneath" title={chance(share)}>
          <i style={{ height: length(share) }} />
          {hasFigures && brief(share, digits)}
        </span>
      ))}
    </div>
  );
}

/** The odds of a pair, with those of each part alone in the margins. */
export function HeatGrid(props: Props) {
  const say = words.dice.tuple;
  const { title, names, axes, grid } = props;
  const [rows, columns] = axes.map((bins) => bins.map(words.common.range));
  const table = () => ({
    columns: [say.corner(names), ...columns, say.margin],
    rows: [
      ...rows.map((name, row) => [name, ...grid.cells[row].map(chance), chance(grid.rows[row])]),
      [say.margin, ...grid.columns.map(chance), ""],
    ],
  });
  return (
    <Figure title={title} table={table}>
      {(width) => <Cells {...props} width={width} />}
    </Figure>
  );
}
