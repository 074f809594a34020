import type { ComparedRow, Overlay } from "#page";
import { Strip } from "../../charts/bars-chart";
import { BinsChart } from "../../charts/bins-chart";
import { Figure } from "../../charts/figure";
import { axesOf, modeChoices } from "../../charts/modes";
import { RowsPlot } from "../../charts/rows-plot";
import { toneAt } from "../../charts/tones";
import { Segmented } from "../../ui/fields";
import { words } from "../../words";
import { chance } from "../../words/format";
import { mode, setMode, tones } from "./store";

const BAR_PIXELS = 22;

interface Props {
  rows: ComparedRow[];
  names: string[];
}

export function OverlayChart({ overlay: { places, bins, series }, rows, names }: Props & { overlay: Overlay }) {
  const solved = rows.filter(({ summary }) => summary).length;
  if (places.length === 0) return <p class="muted">{words.compare.noneChosen}</p>;
  if (bins.length === 0) return null;
  const curves = places.map((place, index) => ({
    name: names[place],
    tone: tones.value.get(place) ?? toneAt(place),
    values: series[index][mode.value],
  }));
  return (
    <div class="tight">
      <BinsChart
        title={words.compare.chart}
        {...axesOf(mode.value, bins, words.compare.result)}
        curves={curves}
        height={250}
      />
      {places.length < solved && <small class="muted">{words.compare.someChosen(places.length, solved)}</small>}
      <Segmented label={words.common.chartShows} value={mode.value} choices={modeChoices()} onChange={setMode} />
    </div>
  );
}

/** Each bar fills its share of a track that stands for certainty. */
export function YesOrNoChart({ rows, names }: Props) {
  const title = words.compare.yesOrNo;
  const columns = [words.compare.name, words.compare.chance];
  const answers = rows.flatMap(({ yes }, place) => (yes === undefined ? [] : [{ place, name: names[place], yes }]));
  const bars = answers.map(({ place, name, yes }) => ({
    name,
    cells: [chance(yes)],
    bar: (full: number) => (
      <>
        <Strip class="track" length={full} height={BAR_PIXELS} />
        <Strip class={tones.value.get(place) ?? toneAt(place)} length={full * yes} height={BAR_PIXELS} />
      </>
    ),
  }));
  return (
    <Figure
      title={title}
      table={() => ({ columns, rows: bars.map(({ name, cells }) => [name, ...cells]) })}
      csv={() => [columns, ...answers.map(({ name, yes }) => [name, yes])]}
    >
      {(width) => <RowsPlot title={title} class="bars" width={width} rowHeight={BAR_PIXELS + 10} rows={bars} />}
    </Figure>
  );
}
