import { widest } from "./lettering";
import { heat } from "./palette";

export const HEAT_TEXT = 12;
/** The room above the cells, for the two names and the columns' labels. */
export const HEAT_TOP = 42;
export const HEAT_ROW = 30;
const GAP = 2;

export interface HeatCell {
  /** From 0 to 1 along the scale. A cell with none is left blank. */
  place?: number;
  text?: string;
  /** Shown when it is pointed at. */
  hint: string;
}

/** The room before the cells, for the rows' labels. */
export const heatLeft = (labels: string[]): number => widest(labels, HEAT_TEXT) + 8;

interface Props {
  /** Of the rows, then of the columns. */
  names: string[];
  labels: string[][];
  left: number;
  cellWidth: number;
  cells: HeatCell[][];
}

function Cell({ place, text, hint, left, width }: HeatCell & { left: number; width: number }) {
  const colours = place === undefined ? undefined : heat(place);
  return (
    <g transform={`translate(${left} 0)`}>
      <title>{hint}</title>
      <rect x={GAP / 2} width={width - GAP} height={HEAT_ROW - GAP} rx={3} style={{ fill: colours?.fill }} />
      <text class="heat-cell" x={width / 2} y={18} style={{ fill: colours?.ink }}>
        {text}
      </text>
    </g>
  );
}

/** The labelled cells of a table of heat, for an `svg.heat-grid`. */
export function HeatCells({ names, labels: [rows, columns], left, cellWidth, cells }: Props) {
  const labelStep = Math.ceil((widest(columns, HEAT_TEXT) + 4) / cellWidth);
  return (
    <>
      <text class="names" y={14}>{`↓ ${names[0]}\u2003→ ${names[1]}`}</text>
      {columns.map(
        (label, column) =>
          column % labelStep === 0 && (
            <text key={column} x={left + cellWidth * (column + 0.5)} y={HEAT_TOP - 6}>
              {label}
            </text>
          ),
      )}
      {rows.map((label, row) => (
        <g key={row} transform={`translate(0 ${HEAT_TOP + HEAT_ROW * row})`}>
          <text class="row-label" x={left - 6} y={18}>
            {label}
          </text>
          {cells[row].map((cell, column) => (
            <Cell key={column} {...cell} left={left + cellWidth * column} width={cellWidth} />
          ))}
        </g>
      ))}
    </>
  );
}
