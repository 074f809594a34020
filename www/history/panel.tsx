import { useMemo, useState } from "preact/hooks";
import { download, readText } from "../files/transfer";
import { FileButton } from "../ui/fields";
import { counted, outcome, whole } from "../ui/format";
import { IconButton } from "../ui/icon";
import { notify } from "../ui/notices";
import { Problem } from "../ui/parts";
import { asFailure, type Failure } from "../worker/protocol";
import { exportCsv, exportJson, importJson } from "./backup";
import { totalOf } from "./counts";
import type { Entry } from "./records";
import { shelves } from "./shelf";
import { Troubles } from "./troubles";

/** Rows have one height, so that only those in sight need exist. */
const ROW_PIXELS = 54;
const ROWS_DRAWN = 20;
const MOST_IMPORT_MEGABYTES = 400;

const clock = new Intl.DateTimeFormat(navigator.language, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(navigator.language, { dateStyle: "short", timeStyle: "short" });
const when = (time: number) =>
  (new Date(time).toDateString() === new Date().toDateString() ? clock : calendar).format(time);

function remove(entries: Entry[]): void {
  void shelves.rolls.remove(entries);
  notify(`Deleted ${counted(entries.length, "entry", "entries")}.`, () => shelves.rolls.put(entries));
}

function Row({ entry, place, onRoll }: { entry: Entry; place: number; onRoll(entry: Entry): void }) {
  const dice = entry.counts ? [] : entry.dice.slice(0, 16);
  return (
    <li style={{ top: `${place * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` }}>
      <b>{entry.counts ? "Σ" : outcome(entry.value)}</b>
      <div>
        <span>
          {entry.name} <code>{entry.text}</code>
        </span>
        <small class="muted">
          {when(entry.time)} · {entry.counts && counted(totalOf(entry.counts), "roll")}
          {dice.map((die) => [die.fates.includes("dropped") ? <s>{outcome(die.value)}</s> : outcome(die.value), " "])}
        </small>
      </div>
      <IconButton icon="again" label={`Roll ${entry.text} again`} onClick={() => onRoll(entry)} />
      <IconButton icon="close" label={`Delete this roll of ${entry.text}`} onClick={() => remove([entry])} />
    </li>
  );
}

function Backup() {
  const [failure, setFailure] = useState<Failure>();
  const open = async (file: File) => {
    try {
      const { added, known } = await importJson(await readText(file, MOST_IMPORT_MEGABYTES));
      setFailure(undefined);
      notify(`Imported ${counted(added, "record")}.${known > 0 ? ` ${whole(known)} were here already.` : ""}`);
    } catch (error) {
      setFailure({ message: `Nothing was imported from ${file.name}. ${asFailure(error).message}` });
    }
  };
  return (
    <>
      <div class="row">
        <button type="button" onClick={async () => download("longrun-history.json", await exportJson())}>
          Export
        </button>
        <FileButton accept=".json,application/json" onFile={open}>
          Import
        </FileButton>
        <button type="button" onClick={async () => download("longrun-history.csv", await exportCsv())}>
          CSV
        </button>
      </div>
      <Problem failure={failure} />
      <small class="muted">Kept in this browser, which may clear its storage. Export is the backup.</small>
    </>
  );
}

export function HistoryPanel({ onRoll }: { onRoll(entry: Entry): void }) {
  const [all, isLoading] = [shelves.rolls.records.value, shelves.rolls.isLoading.value];
  const [filter, setFilter] = useState("");
  const [scrolled, setScrolled] = useState(0);
  const entries = useMemo(() => {
    const wanted = filter.trim().toLowerCase();
    const matches = (entry: Entry) =>
      entry.text.toLowerCase().includes(wanted) ||
      entry.name?.toLowerCase().includes(wanted) ||
      (!entry.counts && String(entry.value) === wanted);
    return wanted ? all.filter(matches) : all;
  }, [all, filter]);
  const first = Math.max(0, Math.min(scrolled - 3, entries.length - ROWS_DRAWN));
  return (
    <section class="history stack" aria-label="History">
      <div class="row spread">
        <h2>
          History <small class="muted">{isLoading ? "loading" : counted(entries.length, "entry", "entries")}</small>
        </h2>
        <button
          type="button"
          class="quiet"
          disabled={entries.length === 0 || isLoading}
          onClick={() => remove(entries)}
        >
          {filter ? "Delete these" : "Clear"}
        </button>
      </div>
      <Troubles of={[shelves.rolls, shelves.saved]} />
      {all.length > 0 && (
        <input
          type="search"
          aria-label="Filter the history"
          placeholder="Filter by dice, name or total"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {all.length === 0 && !isLoading && <p class="muted">Every roll you make will be kept here.</p>}
      <div class="entries" onScroll={(event) => setScrolled(Math.floor(event.currentTarget.scrollTop / ROW_PIXELS))}>
        <ol style={{ height: `${entries.length * ROW_PIXELS}px` }}>
          {entries.slice(first, first + ROWS_DRAWN).map((entry, index) => (
            <Row key={entry.id} entry={entry} place={first + index} onRoll={onRoll} />
          ))}
        </ol>
      </div>
      <Backup />
    </section>
  );
}
