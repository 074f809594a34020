import { Figure } from "./figure";

export interface Ranked {
  name: string;
  value: number;
  /** The figures beside the bar, one for each of the chart's columns. */
  cells: string[];
  color?: string;
}

/** Exact amounts as markers on stems, one to a row. */
export function RankedChart({ title, columns, rows }: { title: string; columns: string[]; rows: Ranked[] }) {
  const top = Math.max(...rows.map((row) => row.value)) || 1;
  return (
    <Figure title={title} table={() => ({ columns, rows: rows.map((row) => [row.name, ...row.cells]) })}>
      {() => (
        <div class="ranked" role="img" aria-label={title}>
          <div class="muted">
            <span />
            <span />
            {columns.slice(1).map((column) => (
              <span key={column}>{column}</span>
            ))}
          </div>
          {rows.map((row, index) => (
            <div key={index}>
              <span>{row.name}</span>
              <span class="track">
                <i style={{ width: `${(100 * row.value) / top}%`, "--tone": row.color }} />
              </span>
              {row.cells.map((cell, column) => (
                <span key={column}>{cell}</span>
              ))}
            </div>
          ))}
        </div>
      )}
    </Figure>
  );
}
