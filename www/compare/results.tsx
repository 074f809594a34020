import type { Comparison, Series, Summary } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { ImageCaption } from "../charts/figure";
import { modeChoices } from "../charts/modes";
import { Segmented } from "../ui/fields";
import { decimal, outcome, percent } from "../ui/format";
import { Stale } from "../ui/stale";
import { Table } from "../ui/table";
import { words } from "../words";
import type { Answer } from "../worker/job";
import { captionOf } from "./entries";
import { comparedNames, mode, setMode } from "./store";

/** An entry that has odds. */
interface Solved {
  index: number;
  name: string;
  text: string;
  summary: Summary;
  series: Series;
}

const label = ({ index, name }: Solved) => (
  <>
    <i class={`dot tone-${index}`} /> {name}
  </>
);

function Chart({ compared, solved }: { compared: Comparison; solved: Solved[] }) {
  const caption = captionOf(
    solved.map(({ name }) => name),
    solved.map(({ text }) => text),
  );
  return (
    <ImageCaption.Provider value={caption}>
      <BinsChart
        title={words.compare.chart}
        bins={compared.bins}
        xLabel={words.compare.result}
        yLabel={words.common.modeAxes[mode.value]}
        height={300}
        curves={solved.map(({ name, index, series }) => ({ name, tone: `tone-${index}`, values: series[mode.value] }))}
      />
      <Segmented label={words.common.chartShows} value={mode.value} choices={modeChoices()} onChange={setMode} />
    </ImageCaption.Provider>
  );
}

function Statistics({ solved }: { solved: Solved[] }) {
  const rows = solved.map((entry) => {
    const { mean, stdDev, median } = entry.summary;
    const ordered = mean === undefined ? ["–", "–"] : [outcome(median), words.common.extent(entry.summary)];
    return [label(entry), decimal(mean), decimal(stdDev), ...ordered];
  });
  return (
    <div class="stack">
      <h3>{words.compare.statistics}</h3>
      <Table label={words.compare.statistics} columns={words.compare.statisticsColumns} rows={rows} />
    </div>
  );
}

function Matrix({ compared: { duels, cycle }, solved }: { compared: Comparison; solved: Solved[] }) {
  const cell = (a: Solved, b: Solved) => {
    const duel = duels[a.index][b.index];
    return duel?.verdict === "ALICE" ? <b class="beats">{percent(duel.win, 1)}</b> : percent(duel?.win, 1);
  };
  return (
    <div class="matrix stack">
      <h3>{words.compare.matrix}</h3>
      <Table
        label={words.compare.matrix}
        columns={[words.compare.rollsHigherThan, ...solved.map(label)]}
        rows={solved.map((a) => [label(a), ...solved.map((b) => cell(a, b))])}
      />
      <small class="muted">{words.compare.matrixKey}</small>
      {cycle.length > 0 && (
        <p class="caution">{words.compare.cycle(cycle.map((index) => comparedNames.value[index]))}</p>
      )}
    </div>
  );
}

export function Results({ question, output: compared, isCurrent }: Answer<"compare">) {
  const solved = compared.entries.flatMap((entry, index) =>
    "series" in entry ? [{ ...entry, index, name: comparedNames.value[index], text: question.texts[index] }] : [],
  );
  if (solved.length === 0) return null;
  return (
    <>
      <Stale when={!isCurrent}>
        <Chart compared={compared} solved={solved} />
      </Stale>
      <Stale when={!isCurrent} class="columns">
        <Statistics solved={solved} />
        <Matrix compared={compared} solved={solved} />
      </Stale>
    </>
  );
}
