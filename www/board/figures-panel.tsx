import { useState } from "preact/hooks";
import { type Cell, toCsv } from "../files/csv";
import { download } from "../files/transfer";
import { percent, points, whole } from "../ui/format";
import { Table } from "../ui/table";
import type { Run } from "./runner";
import { board, type Shown } from "./state";
import { squareName } from "./words";

type Column = [title: string, format: (value: number) => string];

const share = (value: number) => percent(value, 4);
const SIMULATED: Column[] = [
  ["Square", String],
  ["No.", String],
  ["Count", whole],
  ["Simulated", share],
];
const EXACT: Column[] = [
  ["Exact", share],
  ["Difference", (value) => points(value, 4)],
  ["Margin", share],
];

export function FiguresPanel({ shown: { file, study }, run }: { shown: Shown; run: Run }) {
  const [[sortBy, sign], setSort] = useState([1, 1]);
  const { frame } = run.live.value;
  const columns = board.value.hidden ? SIMULATED : [...SIMULATED, ...EXACT];
  const rows = file.squares.map((_, square): Cell[] => [
    squareName(file, square),
    square,
    frame.counts[square],
    frame.shares[square],
    study.odds.probabilities[square],
    frame.differences[square],
    frame.margins[square],
  ]);
  if (file.jailSquare !== undefined) {
    const [name, jail, , seen, exact] = rows[file.jailSquare] as [string, ...number[]];
    const part = (kind: string, seen: number, exact: number) => [
      `${name}: ${kind}`,
      jail,
      Math.round(seen * frame.samples),
      seen,
      exact,
      seen - exact,
      undefined,
    ];
    rows.push(
      part("imprisoned", frame.inJail, study.odds.inJail),
      part("visiting", seen - frame.inJail, exact - study.odds.inJail),
    );
  }
  rows.sort(
    (a, b) =>
      sign *
      (sortBy === 0 ? String(a[0]).localeCompare(String(b[0])) : Number(a[sortBy] ?? 0) - Number(b[sortBy] ?? 0)),
  );
  const visible = rows.map((row) => row.slice(0, columns.length));
  const heading = ([title]: Column, index: number) => (
    <button type="button" class="quiet" onClick={() => setSort([index, index === sortBy ? -sign : index < 2 ? 1 : -1])}>
      {title}
    </button>
  );
  return (
    <>
      <Table
        label="All the figures"
        sorted={[sortBy, sign > 0 ? "ascending" : "descending"]}
        columns={columns.map(heading)}
        rows={visible.map((row) =>
          row.map((cell, index) => (typeof cell === "number" ? columns[index][1](cell) : cell)),
        )}
      />
      <div class="row">
        <button
          type="button"
          onClick={() => download(`${file.name || "board"}.csv`, toCsv([columns.map(([title]) => title), ...visible]))}
        >
          Download CSV
        </button>
        {!board.value.hidden && <small class="muted grow">95% of runs this long are within the margin.</small>}
      </div>
    </>
  );
}
