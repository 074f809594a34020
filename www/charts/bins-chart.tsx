import { scaleLinear } from "d3-scale";
import { useMemo, useState } from "preact/hooks";
import type { Bin } from "#page";
import { words } from "../words";
import { chance, tick } from "../words/format";
import { Axes, plotBox, polyline, toTenth } from "./axes";
import { binTicks } from "./bin-ticks";
import { Figure } from "./figure";

const HEADROOM = 1.05;
/** With fewer rolls than this for each bin, the bars are mostly noise. */
const ROLLS_TO_SETTLE = 8;
/** The width and opacity of the bars of a first roll, as a share of settled ones. */
const FAINTEST = 0.3;
/** More curves than this lose their markers, and only the highest are read out. */
const MOST_DISTINCT = 8;

export interface Curve {
  name: string;
  values: number[];
  /** A class that gives its colour. */
  tone: string;
}

interface Props {
  title: string;
  bins: Bin[];
  xLabel: string;
  yLabel: string;
  /** Exact odds: lines with markers. */
  curves: Curve[];
  /** What was seen: filled bars. */
  observed?: number[];
  /** How many rolls were seen. The bars of a few are slim and pale, and leave the scale to the curve. */
  rolls?: number;
  /** The range that chance allows each bar. */
  bands?: [number, number][];
  height?: number;
}

/** Room for bars is added in coarse steps, so that the scale does not tremble, and never enough to flatten the curve. */
function scaleTop(exactTop: number, seenTop: number): number {
  const steps = [1.2, 1.8, 2.6].map((room) => room * exactTop);
  return exactTop > 0 ? (steps.find((top) => top >= seenTop) ?? steps[2]) : seenTop;
}

/** A bar that runs off the scale ends in a point. */
function barOutline(left: number, width: number, bottom: number, top: number, isCut: boolean): string {
  return `M${left} ${bottom}V${top}l${width / 2} ${isCut ? -7 : 0}L${left + width} ${top}V${bottom}z`;
}

function highestAt<T extends { values: number[] }>(bin: number, series: T[]): T[] {
  if (series.length <= MOST_DISTINCT) return series;
  return series.toSorted((a, b) => b.values[bin] - a.values[bin]).slice(0, MOST_DISTINCT);
}

function Plot({
  title,
  bins,
  xLabel,
  yLabel,
  curves,
  observed,
  rolls = Number.POSITIVE_INFINITY,
  bands,
  height = 270,
  width,
}: Props & { width: number }) {
  const [pointed, setPointed] = useState<number>();
  const box = plotBox(width, height);
  const pitch = (box.right - box.left) / bins.length;
  const x = (index: number) => box.left + pitch * (index + 0.5);
  const exactTop = Math.max(0, ...curves.map((curve) => Math.max(...curve.values)));
  const settled = Math.min(rolls / (ROLLS_TO_SETTLE * bins.length), 1);
  const weight = FAINTEST + (1 - FAINTEST) * settled;
  const seenTop = settled < 1 ? exactTop : Math.max(0, ...(observed ?? []));
  // A bar is judged against its band, so neither may be cut off.
  const top = bands ? HEADROOM * Math.max(exactTop, seenTop, ...bands.flat()) : scaleTop(exactTop, seenTop);
  const y = scaleLinear([0, Math.min(top || 1, 1)], [box.bottom, box.top]).clamp(true);
  const bar = weight * Math.min(pitch * (pitch > 6 ? 0.74 : 0.9), 64);
  const isNumeric = bins.every((bin) => typeof bin.from === "number");
  const hasMarkers = !isNumeric || (pitch > 7 && curves.length <= MOST_DISTINCT);
  // Kept while the pointer moves, since there may be hundreds.
  const drawnCurves = useMemo(
    () =>
      curves.map(({ values, tone }, place) => {
        const points = values.map((share, index) => [x(index), y(share)].map(toTenth));
        return (
          <g key={place} class={`curve ${tone}`}>
            {isNumeric && <polyline points={polyline(points)} />}
            {!isNumeric && <path d={points.map(([left, top]) => `M${left} ${box.bottom}V${top}`).join("")} />}
            {hasMarkers &&
              points.map(
                ([left, top], index) =>
                  values[index] > 0 && <circle key={index} cx={left} cy={top} r={pitch > 16 ? 4 : 2.5} />,
              )}
          </g>
        );
      }),
    [curves, bins, width, height, top],
  );
  const series = [...curves, ...(observed ? [{ name: words.dice.chart.observed, values: observed }] : [])];
  const told = pointed !== undefined && bins[pointed] && highestAt(pointed, series);
  const point = (event: PointerEvent) => setPointed(Math.floor((event.offsetX - box.left) / pitch));
  return (
    <div class="plot" onPointerMove={point} onPointerDown={point} onPointerLeave={() => setPointed(undefined)}>
      <svg width={width} height={height} role="img" aria-label={title}>
        {told && (
          <rect class="pointed" x={x(pointed) - pitch / 2} y={box.top} width={pitch} height={box.bottom - box.top} />
        )}
        <Axes
          box={box}
          x={{ label: xLabel, ticks: binTicks(bins, x, width) }}
          y={{ label: yLabel, ticks: y.ticks(4).map((share) => [y(share), tick(share)]) }}
        />
        {observed?.map((share, index) => (
          <path
            key={index}
            class="observed"
            opacity={weight}
            d={barOutline(x(index) - bar / 2, bar, box.bottom, y(share), share > top)}
          />
        ))}
        {bands && (
          <path
            class="whiskers"
            d={bands.map(([low, high], index) => `M${x(index) - 4} ${y(low)}h8m-4 0V${y(high)}m-4 0h8`).join("")}
          />
        )}
        {drawnCurves}
      </svg>
      {told && (
        <div class={`readout ${x(pointed) > width / 2 ? "left" : "right"}`}>
          <b>{words.common.range(bins[pointed])}</b>
          {told.map(({ name, values }, index) => (
            <span key={index}>
              {name} {chance(values[pointed])}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

/** Odds over outcomes. */
export function BinsChart(props: Props) {
  const { title, bins, xLabel, curves, observed, bands } = props;
  const say = words.dice.chart;
  const series = [...curves, ...(observed ? [{ name: say.observed, values: observed }] : [])];
  const columns = [xLabel, ...series.map(({ name }) => name)];
  const sharesAt = (bin: number) => series.map(({ values }) => values[bin]);
  const table = () => ({
    columns: bands ? [...columns, say.band] : columns,
    rows: bins.map((bin, index) => [
      words.common.range(bin),
      ...sharesAt(index).map(chance),
      ...(bands ? [say.between(...bands[index])] : []),
    ]),
  });
  const csv = () => [
    columns,
    ...bins.map((bin, index) => [bin.from === bin.to ? bin.from : words.common.range(bin), ...sharesAt(index)]),
  ];
  return (
    <Figure
      title={title}
      keys={[
        observed && ["bar", say.observed],
        ...curves.map(({ name, tone }): [string, string] => [`line ${tone}`, name]),
        bands && ["whisker", say.bandKey],
      ]}
      table={table}
      csv={csv}
    >
      {(width) => <Plot {...props} width={width} />}
    </Figure>
  );
}
