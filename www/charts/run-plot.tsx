import { scaleLinear, scaleLog } from "d3-scale";
import { useId } from "preact/hooks";
import { compact, tick } from "../words/format";
import { Axes, plotBox, polyline } from "./axes";

type Points = [x: number, y: number][];

interface Props {
  title: string;
  width: number;
  height?: number;
  /** The number of rolls or rounds, on a logarithmic axis. */
  x: { label: string; domain: [number, number] };
  y: { label: string; domain: [number, number]; isLog?: boolean };
  /** The half-width of a funnel around `centre`, at any x. */
  funnels?: { centre: number; margin(x: number): number }[];
  lines: { tone: string; points: Points; hasTip?: boolean }[];
}

/** The powers of ten in a domain, thinned to at most `most`. */
function decades([low, high]: [number, number], most: number): number[] {
  const [first, last] = [Math.ceil(Math.log10(low) - 1e-9), Math.floor(Math.log10(high) + 1e-9)];
  const step = Math.ceil((last - first + 1) / most);
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => 10 ** (first + index * step));
}

/** Lines that settle as a run goes on. */
export function RunPlot({ title, width, height = 190, funnels = [], lines, ...axes }: Props) {
  const clip = useId();
  const box = plotBox(width, height, 58);
  const x = scaleLog(axes.x.domain, [box.left, box.right]);
  const y = (axes.y.isLog ? scaleLog<number> : scaleLinear<number>)(axes.y.domain, [box.bottom, box.top]);
  const place = (points: Points) =>
    points.filter(([, value]) => value > 0 || !axes.y.isLog).map(([at, value]) => [x(at), y(value)]);
  const across = Array.from({ length: 61 }, (_, step) => x.invert(box.left + ((box.right - box.left) * step) / 60));
  const isInBox = ([left, top]: number[]) => left >= box.left && top >= box.top && top <= box.bottom;
  const yTicks = axes.y.isLog ? decades(axes.y.domain, 5) : y.ticks(4);
  return (
    <svg width={width} height={height} role="img" aria-label={title}>
      <clipPath id={clip}>
        <rect x={box.left} y={box.top} width={Math.max(0, box.right - box.left + 6)} height={box.bottom - box.top} />
      </clipPath>
      <Axes
        box={box}
        x={{
          label: axes.x.label,
          ticks: decades(axes.x.domain, (box.right - box.left) / 42).map((at) => [x(at), compact(at)]),
        }}
        y={{ label: axes.y.label, ticks: yTicks.map((share) => [y(share), tick(share)]) }}
      />
      <g clip-path={`url(#${clip})`}>
        {funnels.map(({ centre, margin }, index) => {
          const edge = (side: number) => place(across.map((at) => [at, centre + side * margin(at)]));
          return (
            <g key={index}>
              <polygon class="funnel" points={polyline([...edge(1), ...edge(-1).reverse()])} />
              <line class="run exact" x1={box.left} x2={box.right} y1={y(centre)} y2={y(centre)} />
            </g>
          );
        })}
      </g>
      {lines.map(({ tone, points, hasTip }, index) => {
        const placed = place(points);
        const tip = hasTip && placed.at(-1);
        return (
          <g key={index} class={`run ${tone}`}>
            <polyline points={polyline(placed)} clip-path={`url(#${clip})`} />
            {tip && isInBox(tip) && <circle cx={tip[0]} cy={tip[1]} r="3.5" />}
          </g>
        );
      })}
    </svg>
  );
}
