import type { ComparedRow, Summary } from "#page";
import { Table } from "../../ui/table";
import { words } from "../../words";
import { decimal, outcome } from "../../words/format";
import { Dot, TableHeading } from "./parts";
import { choose, chosen } from "./store";

const MOST_NAMED_IN_A_NOTE = 5;

interface Solved {
  place: number;
  name: string;
  summary: Summary;
}

const isOrdered = ({ absence }: Summary) => absence !== "text" && absence !== "empty";
const percentiles = (summary: Summary) =>
  [summary.median, summary.p5, summary.p95].map((value) => (isOrdered(summary) ? value : undefined));

/** Ticks `places`, among `count` rows. The first few are chosen even where there are fewer, and those are dropped. */
function Tick({ places, count, name }: { places: number[]; count: number; name: string }) {
  const isChosen = places.every((place) => chosen.value.includes(place));
  const others = () => chosen.value.filter((place) => place < count && !places.includes(place));
  return (
    <label class="switch" title={name}>
      <input
        type="checkbox"
        checked={isChosen}
        onChange={() => choose(isChosen ? others() : [...others(), ...places])}
      />
      {places.length === 1 && <Dot place={places[0]} />}
      <span>{name}</span>
    </label>
  );
}

/** Says, for each reason, whose mean or spread is absent. */
function Absences({ solved }: { solved: Solved[] }) {
  return (["tail", "text", "empty"] as const).map((reason) => {
    const names = solved.filter(({ summary }) => summary.absence === reason).map(({ name }) => name);
    const named = names.length > MOST_NAMED_IN_A_NOTE ? [...names.slice(0, MOST_NAMED_IN_A_NOTE), "…"] : names;
    const note = words.variation.ofEntry(named.join(", "), words.variation.absence[reason]);
    return names.length > 0 && <small key={reason}>{note}</small>;
  });
}

function cellsOf({ place, name, summary }: Solved, count: number) {
  return [
    <Tick key={place} places={[place]} count={count} name={name} />,
    ...[summary.mean, summary.stdDev].map((figure) => decimal(figure)),
    ...percentiles(summary).map((value) => (value === undefined ? "–" : outcome(value))),
    isOrdered(summary) ? words.common.extent(summary) : "–",
  ];
}

function figuresOf({ name, summary }: Solved) {
  const { mean, stdDev, lowest, highest, absence } = summary;
  const ends = isOrdered(summary) ? [lowest, highest] : [undefined, undefined];
  return [name, mean, stdDev, ...percentiles(summary), ...ends, absence && words.variation.absence[absence]];
}

export function Statistics({ rows, names }: { rows: ComparedRow[]; names: string[] }) {
  const say = words.compare;
  const solved = rows.flatMap(({ summary }, place) => (summary ? [{ place, name: names[place], summary }] : []));
  const places = solved.map(({ place }) => place);
  const all = solved.length > 1 ? <Tick places={places} count={rows.length} name={say.chartAll} /> : say.name;
  const cells = solved.map((row) => cellsOf(row, rows.length));
  const csv = () => [[say.name, ...say.statisticsColumns, ...say.rangeColumns], ...solved.map(figuresOf)];
  return (
    <div class="statistics tight">
      <TableHeading title={say.statistics} csv={csv} />
      <Table label={say.statistics} columns={[all, ...say.statisticsColumns, say.range]} rows={cells} />
      <Absences solved={solved} />
      <small class="muted">{say.statisticsKey}</small>
    </div>
  );
}
