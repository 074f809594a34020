import { useState } from "preact/hooks";
import type { DiceView, Row } from "#page";
import { toCsv } from "../ui/csv";
import { download } from "../ui/download";
import { usePages } from "../ui/pager";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { Table } from "../ui/table";
import { words } from "../words";
import { chance, figure, outcome } from "../words/format";
import type { Subject } from "../worker/dice-jobs";
import { useOwnJob } from "../worker/job";
import type { Failure } from "../worker/protocol";
import type { Thread } from "../worker/thread";
import { chart } from "./store/odds";

const PAGE_ROWS = 100;
/** Few enough rows to write without stalling the page. */
const CSV_ROWS = 5000;
const MOST_NAME_CHARACTERS = 40;

/** The fraction goes in two columns, because a spreadsheet would take 1/6 for a date. */
function csvCells({ outcome, exactly, atLeast, atMost, oneIn, fraction = "/" }: Row) {
  return [outcome, exactly, atLeast, atMost, oneIn, ...fraction.split("/")];
}

interface Shown {
  subject: Subject;
  view: DiceView;
  isCurrent: boolean;
  /** The worker that holds the study. */
  thread: Thread;
}

async function downloadCsv({ subject, view: { summary, estimate }, thread }: Shown): Promise<void> {
  const say = words.dice.table;
  const parts = [toCsv([say.csvColumns])];
  for (let first = 0; first < summary.outcomes; first += CSV_ROWS) {
    const rows = await thread.call("rows", { subject, first, count: CSV_ROWS });
    parts.push(toCsv(rows.map(csvCells), { continues: true }));
  }
  const name = estimate ? say.estimateFileName : say.fileName;
  download(`${name(subject.text.slice(0, MOST_NAME_CHARACTERS))}.csv`, new Blob(parts));
}

function Rows({ rows }: { rows: Row[] }) {
  const say = words.dice.table;
  const { exactly, atLeast, atMost } = words.common.modes;
  const hasFractions = rows.some((row) => row.fraction);
  return (
    <>
      <Table
        label={words.dice.panels.table.title}
        columns={[words.dice.result, exactly, atLeast, atMost, say.oneIn, ...(hasFractions ? [say.fraction] : [])]}
        rows={rows.map((row) => [
          outcome(row.outcome),
          chance(row.exactly),
          chance(row.atLeast),
          chance(row.atMost),
          row.oneIn === undefined ? "–" : figure(row.oneIn),
          ...(hasFractions ? [row.fraction] : []),
        ])}
      />
      {!hasFractions && <small class="muted">{say.noFractions}</small>}
    </>
  );
}

function Outcomes(shown: Shown) {
  const { subject, view, isCurrent, thread } = shown;
  const { first, pager } = usePages(view.summary.outcomes, PAGE_ROWS);
  const [csvFailure, setCsvFailure] = useState<Failure>();
  const job = useOwnJob("rows", isCurrent ? { subject, first, count: PAGE_ROWS } : undefined, thread);
  const answer = job.answer.value;
  const save = () => downloadCsv(shown).then(() => setCsvFailure(undefined), setCsvFailure);
  return (
    <>
      {answer && (
        <Stale when={!answer.isCurrent}>
          {view.estimate && <p class="caution">{words.dice.table.estimated(view.estimate.rolls)}</p>}
          <Rows rows={answer.output} />
        </Stale>
      )}
      {isCurrent && (
        <div class="row">
          <button type="button" onClick={save}>
            {words.dice.table.download}
          </button>
          {pager}
        </div>
      )}
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
      <Problem failure={csvFailure} />
    </>
  );
}

export function OddsTable() {
  return chart.value ? <Outcomes {...chart.value} /> : <p class="muted">{words.dice.noOdds}</p>;
}
