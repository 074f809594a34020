import { type Counts, rollMany, type Value } from "longrun";
import { type DiceStudy, type DiceView, estimatedStudy, exactStudy } from "#page";
import { toCsv } from "../files/csv";
import { addCounts } from "../history/counts";

/** An expression, and how to get its odds. */
export interface Subject {
  text: string;
  method: "exact" | "thorough" | "estimate";
}

export type Report = (share: number) => void;

const THOROUGH_EFFORT = 30;
const ESTIMATE = { rolls: 200_000, milliseconds: 1500 };
const BULK_FRAME_MILLISECONDS = 70;
const KEPT_STUDIES = 3;

const studies = new Map<string, DiceStudy>();

function estimate(text: string, report: Report): DiceStudy {
  const [start, sample] = [performance.now(), new Map<Value, number>()];
  for (let done = 0, share = 0; share < 1; ) {
    const times = Math.min(1 + Math.floor(done / 4), ESTIMATE.rolls - done);
    addCounts(sample, rollMany(text, { times }));
    done += times;
    share = Math.max(done / ESTIMATE.rolls, (performance.now() - start) / ESTIMATE.milliseconds);
    report(share);
  }
  return estimatedStudy([...sample]);
}

/** The last few studies are kept, since the page asks many things of each. */
function study({ text, method }: Subject, report: Report = () => {}): DiceStudy {
  const key = `${method} ${text}`;
  const effort = method === "thorough" ? THOROUGH_EFFORT : 1;
  const found = studies.get(key) ?? (method === "estimate" ? estimate(text, report) : exactStudy(text, effort, report));
  studies.delete(key);
  studies.set(key, found);
  for (const [oldKey, old] of [...studies].slice(0, -KEPT_STUDIES)) {
    old.free();
    studies.delete(oldKey);
  }
  return found;
}

/** Rolls in growing slices, slowly enough to watch, and reports the chart after each. */
async function bulk(
  { subject, times, earlier }: { subject: Subject; times: number; earlier: Counts },
  report: (view: DiceView) => void,
): Promise<Counts> {
  const counts = new Map<Value, number>();
  for (let done = 0, slice = 1; done < times; ) {
    const start = performance.now();
    addCounts(counts, rollMany(subject.text, { times: slice }));
    const isQuick = performance.now() - start < 200;
    report(study(subject).view([...earlier, ...counts]));
    done += slice;
    slice = Math.min(isQuick ? Math.ceil(done * 0.45) : slice, times - done);
    await new Promise((resolve) => setTimeout(resolve, start + BULK_FRAME_MILLISECONDS - performance.now()));
  }
  return [...counts];
}

function csv(subject: Subject): Blob {
  const [odds, step] = [study(subject), 50_000];
  const parts = [toCsv([["outcome", "exactly", "at least", "at most", "one in", "numerator", "denominator"]])];
  for (let first = 0, rows = odds.rows(0, step); rows.length > 0; first += step, rows = odds.rows(first, step)) {
    // In two columns, because a spreadsheet would take 1/6 for a date.
    const cells = rows.map((row) => [
      row.outcome,
      row.exactly,
      row.atLeast,
      row.atMost,
      row.oneIn,
      ...(row.fraction ?? "/").split("/"),
    ]);
    parts.push(toCsv(cells, { continues: true }));
  }
  return new Blob(parts, { type: "text/csv" });
}

export const diceJobs = {
  bulk,
  csv,
  view: ({ subject, counts }: { subject: Subject; counts: Counts }, report: Report) =>
    study(subject, report).view(counts),
  rows: ({ subject, first, count }: { subject: Subject; first: number; count: number }) =>
    study(subject).rows(first, count),
  luck: ({ subject, value }: { subject: Subject; value: Value }) => study(subject).luck(value),
};
