import { collections } from "../storage/collection";
import type { Entry } from "../storage/records";
import { firstClickOnly } from "../ui/clicks";
import { download } from "../ui/download";
import { FileButton } from "../ui/fields";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { exportCsv, exportJson } from "./backup";
import { EntryList } from "./list";
import { deleteEntries, filter, importFailure, importFile, listed, setFilter, task } from "./store";
import { Troubles } from "./troubles";

function Backup() {
  const say = words.history.backup;
  return (
    <>
      <div class="row">
        <button type="button" onClick={async () => download(`${say.fileName}.json`, await exportJson())}>
          {say.export}
        </button>
        <FileButton accept=".json,application/json" onFile={importFile}>
          {say.import}
        </FileButton>
        <button type="button" onClick={async () => download(`${say.fileName}.csv`, await exportCsv())}>
          {say.csv}
        </button>
      </div>
      <Problem failure={importFailure.value} />
      <small class="muted">{say.advice}</small>
    </>
  );
}

function TaskProgress() {
  if (!task.value) return null;
  const { name, share } = task.value;
  return (
    <label class="busy task">
      {words.history.tasks[name]} <progress value={share || undefined} />
    </label>
  );
}

export function HistoryPanel({ onRoll }: { onRoll(entry: Entry): void }) {
  const say = words.history;
  const entries = listed.value;
  const isLoading = !collections.rolls.isLoaded.value;
  const isFiltered = filter.value.trim() !== "";
  const isEmpty = collections.rolls.records.value.length === 0 && !isFiltered;
  return (
    <section class="history stack" aria-label={say.title}>
      <div class="row spread">
        <h2>
          {say.title} <small class="muted">{isLoading ? say.loading : say.entries(entries.length)}</small>
        </h2>
        <button
          type="button"
          class="quiet"
          disabled={entries.length === 0 || isLoading || !!task.value}
          onClick={firstClickOnly(() => deleteEntries(entries))}
        >
          {isFiltered ? say.deleteThese : say.clear}
        </button>
      </div>
      <Troubles of={[collections.rolls, collections.saved]} />
      {!isEmpty && (
        <input
          type="search"
          aria-label={say.filter}
          placeholder={say.filterHint}
          value={filter.value}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {isEmpty && !isLoading && <p class="muted">{say.empty}</p>}
      <div class="entries-holder">
        <EntryList entries={entries} onRoll={onRoll} />
        <TaskProgress />
      </div>
      <Backup />
    </section>
  );
}
