import { useState } from "preact/hooks";
import type { OutcomePage } from "#page";
import { toCsv } from "../../ui/csv";
import { download } from "../../ui/download";
import { notify } from "../../ui/notices";
import { usePages } from "../../ui/pager";
import { Busy, Problem } from "../../ui/parts";
import { Table } from "../../ui/table";
import { words } from "../../words";
import { chance, outcome } from "../../words/format";
import type { Source } from "../../worker/compare-jobs";
import { useOwnJob } from "../../worker/job";
import { asFailure } from "../../worker/protocol";
import { CsvButton } from "./parts";
import { type Compared, mode } from "./store";

/** The cells that are drawn, or written, at a time. */
const CELLS = { shown: 1500, written: 10_000 };
const ROWS_SHOWN = { least: 10, most: 100 };

interface Props {
  /** Of the answer on show. */
  source: Source;
  compared: Compared;
  /** Of the outputs that have odds. */
  names: string[];
}

/** A part at a time, so that the page stays alive through a million outcomes. */
async function saveCsv({ source, compared: { thread }, names }: Props): Promise<void> {
  const shown = mode.peek();
  const count = Math.ceil(CELLS.written / (names.length + 1));
  const parts = [toCsv([[words.compare.result, ...names]])];
  for (let first = 0, total = 1; first < total; first += count) {
    const page = await thread.call("outcomePage", { source, first, count });
    const rows = page.outcomes.map((value, row) => [value, ...page.series.map((series) => series[shown][row])]);
    parts.push(toCsv(rows, { continues: true }));
    total = page.total;
  }
  download(`${words.common.modeAxes[shown]}.csv`, new Blob(parts));
}

const rowsOf = ({ outcomes, series }: OutcomePage) =>
  outcomes.map((value, row) => [outcome(value), ...series.map((one) => chance(one[mode.value][row]))]);

/** Each outcome against each output, read as the chart is. */
export function Outcomes(props: Props) {
  const { source, compared, names } = props;
  const count = Math.max(ROWS_SHOWN.least, Math.min(Math.floor(CELLS.shown / names.length), ROWS_SHOWN.most));
  const [total, setTotal] = useState(0);
  const [isSaving, setSaving] = useState(false);
  const { first, pager } = usePages(total, count);
  const job = useOwnJob(
    "outcomePage",
    compared.isCurrent.value ? { source, first, count } : undefined,
    compared.thread,
  );
  const answer = job.answer.value;
  const page = JSON.stringify(answer?.question.source) === JSON.stringify(source) ? answer?.output : undefined;
  if (page && page.total !== total) setTotal(page.total);
  const save = async () => {
    if (isSaving) return;
    setSaving(true);
    await saveCsv(props).catch((error) => notify(asFailure(error).message));
    setSaving(false);
  };
  return (
    <div class="outcomes tight">
      <div class="row spread">
        <span class="muted">{isSaving ? words.common.working : words.common.modeAxes[mode.value]}</span>
        <CsvButton title={words.compare.outcomes} onClick={save} />
      </div>
      <Busy job={job} />
      <Problem failure={job.failure.value} onRetry={job.retry} />
      {page && <Table label={words.compare.outcomes} columns={[words.compare.result, ...names]} rows={rowsOf(page)} />}
      {pager}
    </div>
  );
}
