import { useState } from "preact/hooks";
import { download } from "../files/transfer";
import { Slider } from "../ui/fields";
import { chance, figure, outcome, whole } from "../ui/format";
import { Busy, Problem } from "../ui/parts";
import { Table } from "../ui/table";
import type { Subject } from "../worker/dice-jobs";
import { useJob } from "../worker/latest";
import type { Failure } from "../worker/protocol";
import type { Thread } from "../worker/thread";

const PAGE_ROWS = 100;

export function OddsTable({ subject, outcomes, thread }: { subject: Subject; outcomes: number; thread: Thread }) {
  const [wantedPage, setPage] = useState(0);
  const [failure, setFailure] = useState<Failure>();
  const lastPage = Math.ceil(outcomes / PAGE_ROWS) - 1;
  const page = Math.min(wantedPage, lastPage);
  const job = useJob(
    "rows",
    { subject, first: page * PAGE_ROWS, count: PAGE_ROWS },
    [subject.text, subject.method, page],
    thread,
  );
  const rows = job.result.value?.output ?? [];
  const hasFractions = rows.some((row) => row.fraction);
  const save = () =>
    thread.call("csv", subject).then((csv) => download(`odds of ${subject.text.slice(0, 40)}.csv`, csv), setFailure);
  return (
    <>
      <Table
        label="Every outcome"
        columns={["Result", "Exactly", "At least", "At most", "1 in", ...(hasFractions ? ["Fraction"] : [])]}
        rows={rows.map((row) => [
          outcome(row.outcome),
          chance(row.exactly),
          chance(row.atLeast),
          chance(row.atMost),
          figure(row.oneIn),
          ...(hasFractions ? [row.fraction] : []),
        ])}
      />
      {rows.length > 0 && !hasFractions && (
        <small class="muted">
          Fractions are left out for explosions and estimates, and where they would be too long.
        </small>
      )}
      <div class="row">
        <button type="button" onClick={save}>
          Download CSV
        </button>
        {lastPage > 0 && (
          <Slider
            label={`Rows ${whole(page * PAGE_ROWS + 1)} to ${whole(Math.min(outcomes, (page + 1) * PAGE_ROWS))} of ${whole(outcomes)}`}
            value={page}
            max={lastPage}
            onChange={setPage}
          />
        )}
      </div>
      <Busy job={job} />
      <Problem failure={job.failure.value ?? failure} />
    </>
  );
}
