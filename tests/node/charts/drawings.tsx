// Each kind of chart, drawn from fixed figures.

import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { BarsChart } from "../../../www/charts/bars-chart";
import { BinsChart } from "../../../www/charts/bins-chart";
import { Frame } from "../../../www/charts/frame";
import { HeatGrid } from "../../../www/charts/heat-grid";
import { RankedChart } from "../../../www/charts/ranked-chart";
import { RunPlot } from "../../../www/charts/run-plot";
import { CurvesChart } from "../../../www/variation/curves-chart";
import { HeatTable } from "../../../www/variation/heat-table";
import { completeCatalogue } from "../../../www/words";
import { locale } from "../../../www/words/format";

await completeCatalogue();
locale.value = "en-GB";

const WIDTH = 360;

/** A figure waits for the page to give it a width, so this asks for its drawing directly. */
const drawn = (figure: VNode<{ children(width: number): VNode }>) => render(figure.props.children(WIDTH));

const bins = (...values: (number | string)[]) => values.map((value) => ({ from: value, to: value }));
const axes = { title: "Odds", xLabel: "Result", yLabel: "Chance" };
const curve = { name: "2d2", tone: "exact", values: [0.25, 0.5, 0.25] };
const line = { name: "Hit", tone: "tone-0", isChance: true, figures: [0, 0.00001, undefined, 0.99999], unsettled: [] };
const ranked = (name: string) => [
  { name, value: 3, cells: ["3.18%"], color: "red" },
  { name: "Go", value: 2, cells: ["2.10%"] },
];

export const drawings = {
  bins: drawn(
    BinsChart({
      ...axes,
      bins: bins(2, 3, 4),
      curves: [curve],
      observed: [0.2, 0.7, 0.1],
      bands: [
        [0.1, 0.4],
        [0.3, 0.7],
        [0.1, 0.4],
      ],
    }),
  ),
  "bins-of-texts": drawn(BinsChart({ ...axes, bins: bins(1, "hit", "miss"), curves: [curve] })),
  bars: drawn(
    BarsChart({
      title: "Odds",
      exactName: "Exact",
      bars: [
        { name: "hit", exact: 0.75, observed: 0.6 },
        { name: "miss", exact: 0.25, observed: 0.4 },
      ],
    }),
  ),
  ranked: drawn(RankedChart({ title: "Squares", columns: ["Square", "Share of all rolls"], rows: ranked("Jail") })),
  "ranked-long-names": drawn(
    RankedChart({
      title: "Squares",
      columns: ["Square", "Share"],
      rows: ranked("A name far too long to stand beside its bar, or even above it"),
    }),
  ),
  "heat-grid": drawn(
    HeatGrid({
      title: "Pair",
      names: ["a", "b"],
      axes: [bins(0, 1), bins(1, 2)],
      grid: {
        cells: [
          [0.5, 0],
          [0.0001, 0.4999],
        ],
        rows: [0.5, 0.5],
        columns: [0.5001, 0.4999],
      },
      top: 0.5,
    }),
  ),
  "heat-table": drawn(
    HeatTable({
      title: "Hit",
      names: [
        { name: "n", values: [1, 2] },
        { name: "k", values: [5, 6] },
      ],
      line,
      scale: [0, 1],
    }),
  ),
  curves: drawn(CurvesChart({ name: "n", values: [1, 2, 3, 4], isChance: true, lines: [line], marks: [[1.5, 0.5]] })),
  run: render(
    <RunPlot
      title="Run"
      width={WIDTH}
      x={{ label: "Rolls", domain: [1, 1000] }}
      y={{ label: "Share", domain: [0, 1] }}
      funnels={[{ centre: 0.5, margin: (rolls) => 1 / Math.sqrt(rolls) }]}
      lines={[
        {
          tone: "seen",
          hasTip: true,
          points: [
            [1, 1],
            [10, 0.4],
            [100, 0.52],
          ],
        },
      ]}
    />,
  ),
  frame: render(
    <Frame
      title="A title that is too long for one line of this picture"
      caption="2d6, seed 4b"
      keys={[
        ["bar", "Observed"],
        ["line tone-0", "Greatsword"],
        ["whisker", "Range that chance allows (95%)"],
      ]}
      width={WIDTH}
      height={100}
    />,
  ),
};
