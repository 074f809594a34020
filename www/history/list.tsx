import { useEffect, useState } from "preact/hooks";
import { collections } from "../storage/collection";
import type { Entry } from "../storage/records";
import { lazy } from "../ui/parts";
import { EntryRow, SittingHeading } from "./rows";
import { deleteEntry, type Row } from "./store";

/** Rows have one height, so that only those in sight need exist. */
const ROW_PIXELS = 54;
/** Browsers cap an element's height, Firefox at under 18 million. A longer list moves faster than its scroll bar. */
const MOST_PIXELS = 8_000_000;
const ROWS_DRAWN = 20;
const ROWS_ABOVE = 3;

const EntryDetail = lazy(async () => (await import("./detail")).EntryDetail);

/** The button goes with its row, so the focus moves to that of a neighbour, or else to the history's heading. */
function passFocus(button: HTMLElement): void {
  const history = button.closest(".history") as HTMLElement;
  const buttons = [...history.querySelectorAll<HTMLElement>(".entry > :last-child")];
  const place = buttons.indexOf(button);
  (buttons[place + 1] ?? buttons[place - 1] ?? history.querySelector("h2")).focus({ preventScroll: true });
}

export function EntryList({ rows, onRoll }: { rows: Row[]; onRoll(entry: Entry): void }) {
  const [scroll, setScroll] = useState({ top: 0, window: 0 });
  const [opened, open] = useState<Entry>();
  const height = Math.min(rows.length * ROW_PIXELS, MOST_PIXELS);
  const shareScrolled = Math.min(1, scroll.top / Math.max(1, height - scroll.window));
  const skipped = Math.round(shareScrolled * (rows.length * ROW_PIXELS - height));
  const topRow = Math.floor((scroll.top + skipped) / ROW_PIXELS);
  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, rows.length - ROWS_DRAWN));
  const isAtEnd = scroll.top > 0 && first + ROWS_DRAWN >= rows.length;
  useEffect(() => {
    if (isAtEnd) void collections.rolls.load();
  }, [isAtEnd]);

  const item = (row: Row, index: number) => {
    const style = { top: `${(first + index) * ROW_PIXELS - skipped}px`, height: `${ROW_PIXELS}px` };
    if ("sitting" in row) {
      return (
        <li key={`sitting ${row.sitting.at(-1)?.id}`} class="sitting" style={style}>
          <SittingHeading {...row} />
        </li>
      );
    }
    const remove = (button: HTMLElement) => {
      passFocus(button);
      void deleteEntry(row);
    };
    return (
      <li key={row.id} class="entry" style={style}>
        <EntryRow entry={row} onOpen={() => open(row)} onRoll={() => onRoll(row)} onDelete={remove} />
      </li>
    );
  };
  return (
    <>
      <div
        class="entries"
        onScroll={({ currentTarget }) =>
          setScroll({ top: currentTarget.scrollTop, window: currentTarget.clientHeight })
        }
      >
        <ol style={{ height: `${height}px` }}>{rows.slice(first, first + ROWS_DRAWN).map(item)}</ol>
      </div>
      {opened && <EntryDetail entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}
