export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Axis {
  label: string;
  ticks: [position: number, text: string][];
}

/** The plotting area of a chart, leaving `left` pixels for the figures of the vertical axis. */
export const plotBox = (width: number, height: number, left = 52): Box => ({
  left,
  right: width - 18,
  top: 24,
  bottom: height - 38,
});

export function Axes({ box, x, y }: { box: Box; x: Axis; y: Axis }) {
  return (
    <g class="axes">
      {y.ticks.map(([position, text]) => (
        <g key={position} transform={`translate(0 ${toTenth(position)})`}>
          <line class="grid" x1={box.left} x2={box.right} />
          <text x={box.left - 7} dy="0.32em" text-anchor="end">
            {text}
          </text>
        </g>
      ))}
      <line x1={box.left} x2={box.right} y1={box.bottom} y2={box.bottom} />
      {x.ticks.map(([position, text]) => (
        <g key={position} transform={`translate(${toTenth(position)} ${box.bottom})`}>
          <line y2="4" />
          <text y="17" text-anchor="middle">
            {text}
          </text>
        </g>
      ))}
      <text x="0" y="11">
        {y.label}
      </text>
      <text x={(box.left + box.right) / 2} y={box.bottom + 34} text-anchor="middle">
        {x.label}
      </text>
    </g>
  );
}

export const toTenth = (pixels: number): number => Math.round(10 * pixels) / 10;

export const polyline = (points: number[][]): string =>
  points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
