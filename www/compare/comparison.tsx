import type { Comparison as Compared } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { MODE_AXES, MODES } from "../charts/modes";
import { change, MOST_COMPARED, type Named, settings } from "../links/settings";
import { Segmented } from "../ui/fields";
import { decimal, extent, outcome, percent } from "../ui/format";
import { IconButton } from "../ui/icon";
import { notify } from "../ui/notices";
import { Busy, Problem } from "../ui/parts";
import { Table } from "../ui/table";
import { useJob } from "../worker/latest";
import { EntryFields, nameOf } from "./entries";
import { useLastGood } from "./last-good";

const EFRON: Named[] = [
  { name: "A", text: "d{4,4,4,4,0,0}" },
  { name: "B", text: "d{3,3,3,3,3,3}" },
  { name: "C", text: "d{6,6,2,2,2,2}" },
  { name: "D", text: "d{5,5,5,1,1,1}" },
];

const setEntries = (entries: Named[]) => change("compare", { entries });

function Results({ compared, names }: { compared: Compared; names: string[] }) {
  const { mode } = settings.compare.value;
  const solved = compared.entries.flatMap((entry, index) =>
    "series" in entry ? [{ ...entry, index, name: names[index] }] : [],
  );
  const label = ({ index, name }: (typeof solved)[number]) => (
    <>
      <i class={`dot tone-${index}`} /> {name}
    </>
  );
  const cell = (a: number, b: number) => {
    const duel = compared.duels[a][b];
    return duel?.verdict === "ALICE" ? <b class="beats">{percent(duel.win, 1)}</b> : percent(duel?.win, 1);
  };
  if (solved.length === 0) return null;
  return (
    <>
      <div class="chart stack">
        <BinsChart
          title="The odds, side by side"
          bins={compared.bins}
          xLabel="Result"
          yLabel={MODE_AXES[mode]}
          height={300}
          curves={solved.map(({ name, index, series }) => ({ name, tone: `tone-${index}`, values: series[mode] }))}
        />
        <Segmented label="Chart shows" value={mode} choices={MODES} onChange={(mode) => change("compare", { mode })} />
      </div>
      <div class="stack">
        <h3>Statistics</h3>
        <Table
          label="Statistics"
          columns={["Dice", "Mean", "Spread", "Median", "Range"]}
          rows={solved.map((entry) => {
            const { mean, stdDev, median } = entry.summary;
            const ordered = mean === undefined ? ["–", "–"] : [outcome(median), extent(entry.summary)];
            return [label(entry), decimal(mean), decimal(stdDev), ...ordered];
          })}
        />
      </div>
      <div class="matrix stack">
        <h3>Who beats whom</h3>
        <Table
          label="Who beats whom"
          columns={["Rolls higher than", ...solved.map(label)]}
          rows={solved.map((a) => [label(a), ...solved.map((b) => cell(a.index, b.index))])}
        />
        <small class="muted">
          Each row's chance of rolling higher than each column. It is marked where that is likelier than rolling lower.
        </small>
        {compared.cycle.length > 0 && (
          <p class="caution">
            These dice go round in a circle:{" "}
            {[...compared.cycle, compared.cycle[0]].map((index) => names[index]).join(" beats ")}.
          </p>
        )}
      </div>
    </>
  );
}

export function Comparison() {
  const { entries } = settings.compare.value;
  const texts = entries.map(({ text }) => text);
  const good = useLastGood(texts);
  const job = useJob("compare", good.texts, [JSON.stringify(good.texts)]);
  const { input, output } = job.result.value ?? {};
  const failureOf = (index: number) => {
    const entry = input?.[index] === texts[index] ? output?.entries[index] : undefined;
    return good.failures[index] ?? (entry && "error" in entry ? entry.error : undefined);
  };
  const showEfron = () => {
    setEntries(EFRON);
    notify("These are Efron's dice. Whichever you pick, another beats it two times in three.", () =>
      setEntries(entries),
    );
  };
  return (
    <section class="comparison" aria-label="Compare dice">
      <div class="stack">
        <h2 class="lede">
          Which dice are better? <span class="muted">Put up to eight side by side.</span>
        </h2>
        {entries.map((entry, index) => (
          <EntryFields
            key={index}
            entry={entry}
            label={`entry ${index + 1}`}
            tone={`tone-${index}`}
            failure={failureOf(index)}
            onChange={(changed) => setEntries(entries.with(index, changed))}
          >
            {entries.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove entry ${index + 1}`}
                onClick={() => setEntries(entries.toSpliced(index, 1))}
              />
            )}
          </EntryFields>
        ))}
        <div class="row">
          <button
            type="button"
            disabled={entries.length === MOST_COMPARED}
            onClick={() => setEntries([...entries, { name: "", text: "d20" }])}
          >
            Add dice
          </button>
          <button type="button" class="quiet" onClick={showEfron}>
            Try Efron's dice
          </button>
        </div>
        <Busy job={job} />
        <Problem failure={job.failure.value} />
      </div>
      {input && output && (
        <Results
          compared={output}
          names={input.map((text, index) => nameOf({ name: entries[index]?.name ?? "", text }))}
        />
      )}
    </section>
  );
}
