import { useEffect, useRef } from "preact/hooks";
import { collections } from "../storage/collection";
import { type Entry, KINDS } from "../storage/records";
import { allTaps } from "../storage/taps";
import { firstClickOnly } from "../ui/clicks";
import { FileButton } from "../ui/fields";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { EntryList } from "./list";
import { entryCount } from "./observed";
import {
  clearedCount,
  clearListed,
  exportFile,
  filter,
  importFailure,
  importFile,
  isFiltered,
  listedCount,
  restoreCleared,
  rows,
  setFilter,
  task,
} from "./store";
import { Troubles } from "./troubles";

/** Only Safari on an iPhone or iPad has this, and it is false until the page is on the Home Screen. */
const canGoToHomeScreen = Object(navigator).standalone === false;

function loadOtherWork(): void {
  void collections.boards.load();
  void collections.comparisons.load();
}

function Backup({ hasRolls }: { hasRolls: boolean }) {
  const say = words.history.backup;
  useEffect(loadOtherWork, []);
  const hasWork = KINDS.some((kind) => collections[kind].records.value.length > 0) || allTaps().length > 0;
  const canExport = hasRolls || hasWork;
  return (
    <>
      <div class="row">
        {canExport && (
          <button type="button" onClick={() => exportFile("json")}>
            {say.export}
          </button>
        )}
        <FileButton accept=".json,application/json" onFile={importFile}>
          {say.import}
        </FileButton>
        {hasRolls && (
          <button type="button" onClick={() => exportFile("csv")}>
            {say.csv}
          </button>
        )}
      </div>
      <Problem failure={importFailure.value} />
      {canExport && (
        <small class="muted">
          {say.advice} {canGoToHomeScreen && say.homeScreen}
        </small>
      )}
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
  const heading = useRef<HTMLHeadingElement>(null);
  const count = listedCount.value;
  const hasRolls = collections.rolls.records.value.length > 0 || !!entryCount.value;
  // Both buttons go once they are pressed, and would take the focus with them.
  const thenToHeading = (action: () => void) =>
    firstClickOnly(() => {
      heading.current?.focus({ preventScroll: true });
      action();
    });
  return (
    <section class={hasRolls || clearedCount.value ? "history stack used" : "history stack"} aria-label={say.title}>
      <div class="row spread">
        <h2 ref={heading} tabIndex={-1}>
          {say.title} <small class="muted">{count === undefined ? say.loading : say.entries(count)}</small>
        </h2>
        {rows.value.length > 0 && !task.value && (
          <button type="button" class="quiet" onClick={thenToHeading(clearListed)}>
            {isFiltered.value ? say.deleteThese : say.clear}
          </button>
        )}
      </div>
      {clearedCount.value > 0 && (
        <p class="row spread muted">
          {say.deleted(clearedCount.value)}
          <button type="button" onClick={thenToHeading(restoreCleared)}>
            {say.bringBack}
          </button>
        </p>
      )}
      <Troubles of={[collections.rolls, collections.saved]} />
      {(hasRolls || isFiltered.value) && (
        <input
          type="search"
          aria-label={say.filter}
          placeholder={say.filterHint}
          value={filter.value}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {entryCount.value === 0 && <p class="muted">{say.empty}</p>}
      <div class="entries-holder">
        <EntryList rows={rows.value} onRoll={onRoll} />
        <TaskProgress />
      </div>
      <Backup hasRolls={hasRolls} />
    </section>
  );
}
