import type { Die } from "longrun";
import { useState } from "preact/hooks";
import { type DiceList, listOf } from "../storage/packed";
import { type Entry, heldIn } from "../storage/records";
import { firstClickOnly } from "../ui/clicks";
import { sliceOf } from "../ui/dice-list";
import { faceOf } from "../ui/die";
import { dateFormat } from "../ui/format";
import { IconButton } from "../ui/icon";
import { words } from "../words";
import { totalOf } from "./counts";
import { EntryDetail } from "./detail";
import { Result } from "./result";
import { deleteEntries } from "./store";

/** Rows have one height, so that only those in sight need exist. */
const ROW_PIXELS = 54;
/** Browsers cap an element's height, Firefox at under 18 million. A longer list moves faster than its scroll bar. */
const MOST_PIXELS = 8_000_000;
const ROWS_DRAWN = 20;
const ROWS_ABOVE = 3;
const MOST_DICE_IN_ROW = 16;

const clock = dateFormat({ timeStyle: "short" });
const calendar = dateFormat({ dateStyle: "short", timeStyle: "short" });

function when(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return (isToday ? clock : calendar).value.format(time);
}

function FirstFaces({ dice }: { dice: DiceList }) {
  const shown = (die: Die) => (die.fates.includes("dropped") ? <s>{faceOf(die)}</s> : faceOf(die));
  return (
    <>
      {sliceOf(dice, 0, MOST_DICE_IN_ROW).map((die) => [shown(die), " "])}
      {dice.length > MOST_DICE_IN_ROW && "…"}
    </>
  );
}

interface RowProps {
  entry: Entry;
  top: number;
  onOpen(entry: Entry): void;
  onRoll(entry: Entry): void;
}

function Row({ entry, top, onOpen, onRoll }: RowProps) {
  const say = words.history;
  const held = heldIn(entry);
  return (
    <li style={{ top: `${top}px`, height: `${ROW_PIXELS}px` }}>
      <b>{entry.counts ? "Σ" : <Result entry={entry} />}</b>
      <button type="button" class="quiet opener" title={say.open} aria-haspopup="dialog" onClick={() => onOpen(entry)}>
        <span>
          {entry.name} <code>{entry.text}</code>
        </span>
        <small class="muted">
          {when(entry.time)} · {held > 0 && `${words.table.hold.count(held)} · `}
          {entry.counts ? say.rolls(totalOf(entry.counts)) : <FirstFaces dice={listOf(entry.dice)} />}
        </small>
      </button>
      <IconButton icon="again" label={say.rollAgain(entry.text)} onClick={() => onRoll(entry)} />
      <IconButton icon="close" label={say.delete(entry.text)} onClick={firstClickOnly(() => deleteEntries([entry]))} />
    </li>
  );
}

export function EntryList({ entries, onRoll }: { entries: Entry[]; onRoll(entry: Entry): void }) {
  const [scroll, setScroll] = useState({ top: 0, window: 0 });
  const [opened, open] = useState<Entry>();
  const height = Math.min(entries.length * ROW_PIXELS, MOST_PIXELS);
  const shareScrolled = Math.min(1, scroll.top / Math.max(1, height - scroll.window));
  const skipped = Math.round(shareScrolled * (entries.length * ROW_PIXELS - height));
  const topRow = Math.floor((scroll.top + skipped) / ROW_PIXELS);
  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, entries.length - ROWS_DRAWN));
  return (
    <>
      <div
        class="entries"
        onScroll={({ currentTarget }) =>
          setScroll({ top: currentTarget.scrollTop, window: currentTarget.clientHeight })
        }
      >
        <ol style={{ height: `${height}px` }}>
          {entries.slice(first, first + ROWS_DRAWN).map((entry, index) => (
            <Row
              key={entry.id}
              entry={entry}
              top={(first + index) * ROW_PIXELS - skipped}
              onOpen={open}
              onRoll={onRoll}
            />
          ))}
        </ol>
      </div>
      {opened && <EntryDetail entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}
