import type { Die } from "longrun";
import { useState } from "preact/hooks";
import { firstClickOnly } from "../ui/clicks";
import { faceOf } from "../ui/die";
import { outcome } from "../ui/format";
import { IconButton } from "../ui/icon";
import { words } from "../words";
import { totalOf } from "./counts";
import { EntryDetail } from "./detail";
import { type Entry, heldIn } from "./records";
import { deleteEntries } from "./store";

/** Rows have one height, so that only those in sight need exist. */
const ROW_PIXELS = 54;
const ROWS_DRAWN = 20;
const ROWS_ABOVE = 3;
const MOST_DICE_IN_ROW = 16;

const clock = new Intl.DateTimeFormat(navigator.language, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(navigator.language, { dateStyle: "short", timeStyle: "short" });

function when(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return (isToday ? clock : calendar).format(time);
}

function FirstDice({ dice }: { dice: Die[] }) {
  const shown = (die: Die) => (die.fates.includes("dropped") ? <s>{faceOf(die)}</s> : faceOf(die));
  return (
    <>
      {dice.slice(0, MOST_DICE_IN_ROW).map((die) => [shown(die), " "])}
      {dice.length > MOST_DICE_IN_ROW && "…"}
    </>
  );
}

interface RowProps {
  entry: Entry;
  place: number;
  onOpen(entry: Entry): void;
  onRoll(entry: Entry): void;
}

function Row({ entry, place, onOpen, onRoll }: RowProps) {
  const say = words.history;
  const held = heldIn(entry);
  return (
    <li style={{ top: `${place * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` }}>
      <b>{entry.counts ? "Σ" : outcome(entry.value)}</b>
      <button type="button" class="quiet entry" title={say.open} aria-haspopup="dialog" onClick={() => onOpen(entry)}>
        <span>
          {entry.name} <code>{entry.text}</code>
        </span>
        <small class="muted">
          {when(entry.time)} · {held > 0 && `${words.table.hold.count(held)} · `}
          {entry.counts ? say.rolls(totalOf(entry.counts)) : <FirstDice dice={entry.dice} />}
        </small>
      </button>
      <IconButton icon="again" label={say.rollAgain(entry.text)} onClick={() => onRoll(entry)} />
      <IconButton icon="close" label={say.delete(entry.text)} onClick={firstClickOnly(() => deleteEntries([entry]))} />
    </li>
  );
}

export function EntryList({ entries, onRoll }: { entries: Entry[]; onRoll(entry: Entry): void }) {
  const [topRow, setTopRow] = useState(0);
  const [opened, open] = useState<Entry>();
  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, entries.length - ROWS_DRAWN));
  return (
    <>
      <div class="entries" onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PIXELS))}>
        <ol style={{ height: `${entries.length * ROW_PIXELS}px` }}>
          {entries.slice(first, first + ROWS_DRAWN).map((entry, index) => (
            <Row key={entry.id} entry={entry} place={first + index} onOpen={open} onRoll={onRoll} />
          ))}
        </ol>
      </div>
      {opened && <EntryDetail entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}
