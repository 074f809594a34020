import { Figure } from "../charts/figure";
import { HEAT_ROW, HEAT_TEXT, HEAT_TOP, HeatCells, heatLeft } from "../charts/heat-cells";
import { widest } from "../charts/lettering";
import { words } from "../words";
import { decimal, outcome, percent } from "../words/format";
import { cellOf, type Line } from "./lines";

const MOST_CELL_PIXELS = 110;

interface Props {
  title: string;
  /** Of the rows, then of the columns. */
  names: { name: string; values: number[] }[];
  line: Line;
  /** The figures at the two ends of the scale of heat. */
  scale: [low: number, high: number];
}

const brief = ({ isChance }: Line, figure?: number) =>
  isChance ? percent(figure, figure === 0 ? 0 : 1) : decimal(figure);
const precise = ({ isChance }: Line, figure?: number) => (isChance ? percent(figure, 3) : decimal(figure, 4));

/** Every cell keeps its figure, so a table too wide for the page scrolls. */
function Plot({ title, names, line, scale: [low, high], width }: Props & { width: number }) {
  const [rows, columns] = names.map(({ values }) => values.map(outcome));
  const cells = rows.map((_, row) =>
    columns.map((_, column) => {
      const figure = line.figures[row * columns.length + column];
      return {
        place: figure === undefined || (line.isChance && figure === 0) ? undefined : (figure - low) / (high - low || 1),
        text: brief(line, figure),
        hint: precise(line, figure),
      };
    }),
  );
  const left = heatLeft(rows);
  const needed = widest([...cells.flat().map(({ text }) => text), ...columns], HEAT_TEXT) + 8;
  const cellWidth = Math.max(needed, Math.min(MOST_CELL_PIXELS, Math.floor((width - left) / columns.length)));
  const size = { width: Math.max(width, left + cellWidth * columns.length), height: HEAT_TOP + HEAT_ROW * rows.length };
  const drawn = { names: names.map(({ name }) => name), labels: [rows, columns], left, cellWidth, cells };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div class="heat-table" tabIndex={0}>
      <svg class="heat-grid" {...size} role="img" aria-label={title}>
        <HeatCells {...drawn} />
      </svg>
    </div>
  );
}

/** One figure, against the values of two names. */
export function HeatTable(props: Props) {
  const { title, names, line } = props;
  const [rows, columns] = names;
  const corner = words.dice.tuple.corner([rows.name, columns.name]);
  const pointsOf = (row: number) => columns.values.map((_, column) => row * columns.values.length + column);
  const table = () => ({
    columns: [corner, ...columns.values.map(outcome)],
    rows: rows.values.map((value, row) => [
      outcome(value),
      ...pointsOf(row).map((point) => precise(line, line.figures[point])),
    ]),
  });
  const csv = () => [
    [corner, ...columns.values],
    ...rows.values.map((value, row) => [value, ...pointsOf(row).map((point) => cellOf(line, point))]),
  ];
  return (
    <Figure title={title} table={table} csv={csv}>
      {(width) => <Plot {...props} width={width} />}
    </Figure>
  );
}
