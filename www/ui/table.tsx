import type { ComponentChildren } from "preact";
import { words } from "../words";

export interface TableData {
  columns: ComponentChildren[];
  /** The first cell of each row heads it. */
  rows: ComponentChildren[][];
}

export function Table({
  label,
  columns,
  rows,
  sorted,
}: TableData & { label: string; sorted?: [column: number, "ascending" | "descending"] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="table" aria-label={words.common.tableOf(label)} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" aria-sort={sorted?.[0] === index ? sorted[1] : undefined}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([head, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{head}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
