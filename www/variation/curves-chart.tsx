import { scaleLinear } from "d3-scale";
import { useState } from "preact/hooks";
import { Axes, plotBox, toTenth } from "../charts/axes";
import { Figure } from "../charts/figure";
import { words } from "../words";
import { chance, decimal, outcome, points, tick } from "../words/format";
import { cellOf, type Line } from "./lines";

const HEIGHT = 280;
const TICK_PIXELS = 70;
const LEAST_PITCH_WITH_MARKERS = 12;

interface Props {
  /** The name that is varied. */
  name: string;
  values: number[];
  isChance: boolean;
  lines: Line[];
  /** Where lines cross. */
  marks: [value: number, figure: number][];
}

const written = (figure: number | undefined, isChance: boolean) => (isChance ? chance(figure) : decimal(figure));

function Plot({ name, values, isChance, lines, marks, title, width }: Props & { title: string; width: number }) {
  const [pointed, setPointed] = useState<number>();
  const box = plotBox(width, HEIGHT);
  const x = scaleLinear([values[0], values[values.length - 1]], [box.left + 8, box.right - 4]);
  const known = lines.flatMap(({ figures }) => figures.filter((figure) => figure !== undefined));
  const [low, high] = [Math.min(0, ...known), Math.max(0, ...known)];
  const y = scaleLinear([low, high > low ? high : 1], [box.bottom, box.top]).nice(4);
  const pitch = x(values[1]) - x(values[0]);
  const xTicks = x.ticks(width / TICK_PIXELS).filter(Number.isInteger);
  const pathOf = ({ figures }: Line) =>
    figures
      .map((figure, index) => {
        const pen = figures[index - 1] === undefined ? "M" : "L";
        return figure === undefined ? "" : `${pen}${toTenth(x(values[index]))} ${toTenth(y(figure))}`;
      })
      .join("");
  const point = (event: PointerEvent) => setPointed(Math.round((event.offsetX - x(values[0])) / pitch));
  const isTold = pointed !== undefined && pointed in values;
  return (
    <div class="plot" onPointerMove={point} onPointerDown={point} onPointerLeave={() => setPointed(undefined)}>
      <svg width={width} height={HEIGHT} role="img" aria-label={title}>
        {isTold && (
          <rect class="pointed" x={x(values[pointed]) - 4} y={box.top} width={8} height={box.bottom - box.top} />
        )}
        <Axes
          box={box}
          x={{ label: name, ticks: xTicks.map((value) => [x(value), outcome(value)]) }}
          y={{
            label: isChance ? words.variation.measures.pass : words.variation.measures.mean,
            ticks: y.ticks(4).map((figure) => [y(figure), isChance ? tick(figure) : outcome(figure)]),
          }}
        />
        {lines.map((line, place) => (
          <g key={place} class={`curve ${line.tone}`}>
            <path d={pathOf(line)} />
            {line.figures.map(
              (figure, index) =>
                figure !== undefined && (
                  <circle
                    key={index}
                    cx={toTenth(x(values[index]))}
                    cy={toTenth(y(figure))}
                    r={pitch < LEAST_PITCH_WITH_MARKERS ? 0.5 : 3}
                  />
                ),
            )}
          </g>
        ))}
        {marks.map(([value, figure], index) => (
          <g key={index} class="crossing">
            <line x1={x(value)} x2={x(value)} y1={y(figure) + 8} y2={box.bottom} />
            <circle cx={x(value)} cy={y(figure)} r={8} />
          </g>
        ))}
      </svg>
      {isTold && (
        <div class={`readout ${x(values[pointed]) > width / 2 ? "left" : "right"}`}>
          <b>
            {name} = {outcome(values[pointed])}
          </b>
          {lines.map((line, place) => (
            <span key={place}>
              {line.name} {written(line.figures[pointed], isChance)}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

/** Means or chances, against the value of a name. The table of two lines gives the gap between them too. */
export function CurvesChart(props: Props) {
  const say = words.variation;
  const { name, values, isChance, lines, marks } = props;
  const title = (isChance ? say.chanceTitle : say.meanTitle)(name, values[0], values[values.length - 1]);
  const hasGap = lines.length === 2;
  const gapAt = (index: number) => {
    const [first = Number.NaN, second = Number.NaN] = lines.map(({ figures }) => figures[index]);
    return isChance ? points(second - first) : decimal(second - first);
  };
  const table = () => ({
    columns: [
      name,
      ...lines.map((line) => line.name),
      ...(hasGap ? [isChance ? say.gapInPoints : say.difference] : []),
    ],
    rows: values.map((value, index) => [
      outcome(value),
      ...lines.map(({ figures }) => written(figures[index], isChance)),
      ...(hasGap ? [gapAt(index)] : []),
    ]),
  });
  const csv = () => [
    [name, ...lines.map((line) => line.name)],
    ...values.map((value, index) => [value, ...lines.map((line) => cellOf(line, index))]),
  ];
  return (
    <Figure
      title={title}
      keys={[
        ...lines.map(({ name, tone }): [string, string] => [`line ${tone}`, name]),
        marks.length > 0 && ["ring", say.crossingKey],
      ]}
      table={table}
      csv={csv}
    >
      {(width) => <Plot {...props} title={title} width={width} />}
    </Figure>
  );
}
