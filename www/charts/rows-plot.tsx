import type { ComponentChildren } from "preact";
import { clipped, widest, wrapped } from "./lettering";

const SIZE = { text: 14, heading: 12 };
const HEADING = { leading: 14, width: 88 };
const GAP = 10;
const LEAST_CELL = 48;
const NAME_LINE = 17;
/** With less of the width than this left for the bars, each name goes above its bar. */
const LEAST_TRACK_SHARE = 0.22;

export interface Row {
  name: string;
  /** The figures after the bar. */
  cells: string[];
  /** Draws the bar from the origin, which is level with the text. */
  bar(fullLength: number): ComponentChildren;
}

interface Props {
  title: string;
  class: string;
  width: number;
  rowHeight: number;
  /** One for each of a row's cells. */
  headings?: string[];
  rows: Row[];
}

/** Named bars, one to a row, with their figures in columns after them. */
export function RowsPlot({ title, class: kind, width, rowHeight, headings = [], rows }: Props) {
  const headingLines = headings.map((heading) => wrapped(heading, SIZE.heading, HEADING.width));
  const columnWidths = (rows[0]?.cells ?? []).map((_, column) => {
    const cells = rows.map((row) => row.cells[column]);
    return GAP + Math.max(LEAST_CELL, widest(cells, SIZE.text), widest(headingLines[column] ?? [], SIZE.heading));
  });
  const endOf = (column: number) => columnWidths.slice(column + 1).reduce((end, other) => end - other, width);
  const names = rows.map((row) => row.name);
  const namesEnd = widest(names, SIZE.text) + GAP;
  const isStacked = endOf(-1) - namesEnd < LEAST_TRACK_SHARE * width;
  const [barStart, barDrop] = isStacked ? [1, NAME_LINE] : [namesEnd, 0];
  const top = HEADING.leading * Math.max(0, ...headingLines.map((lines) => lines.length)) + 4;
  const pitch = rowHeight + barDrop;
  return (
    <svg class={`rows ${kind}`} width={width} height={top + pitch * rows.length} role="img" aria-label={title}>
      {headingLines.flatMap((lines, column) =>
        lines.map((line, index) => (
          <text key={`${column} ${index}`} class="heading" x={endOf(column)} y={HEADING.leading * (index + 1) - 2}>
            {line}
          </text>
        )),
      )}
      {rows.map(({ name, cells, bar }, index) => (
        <g key={index} transform={`translate(0 ${top + pitch * index + barDrop + rowHeight / 2})`}>
          <text y={isStacked ? -(rowHeight + NAME_LINE) / 2 + 3 : 0} dy="0.34em">
            {clipped(name, SIZE.text, width)}
          </text>
          <g transform={`translate(${barStart} 0)`}>{bar(endOf(-1) - barStart - 4)}</g>
          {cells.map((cell, column) => (
            <text key={column} class="amount" x={endOf(column)} dy="0.34em">
              {cell}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}
