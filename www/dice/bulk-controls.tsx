import type { Observed } from "#page";
import { words } from "../words";
import { type Bulk, bulk, rollBulk, stopBulk } from "./store/bulk";
import { countAllRolls, hasStartedAfresh, startAfresh } from "./store/odds";

const SIZES = [10, 1000, 1_000_000];

/** Buttons that roll `text` many times, and what its rolls have come to. */
export function BulkControls({ text, observed, isTest }: { text: string; observed?: Observed; isTest: boolean }) {
  const say = words.dice.bulk;
  const isRunning = bulk.value !== undefined;
  const isAfresh = hasStartedAfresh.value;
  const tally = isAfresh ? say.sinceAfresh : say.soFar;
  return (
    <div class="row">
      {SIZES.map((times) => (
        <button key={times} type="button" aria-disabled={isRunning} onClick={() => rollBulk(text, times)}>
          {say.roll(times)}
        </button>
      ))}
      <span class="muted grow" data-testid="observed">
        {observed && tally(observed.rolls, isTest ? undefined : observed.mean)}
      </span>
      <span class="row">
        {isAfresh && !isRunning && (
          <button type="button" class="quiet" onClick={countAllRolls}>
            {say.countAll}
          </button>
        )}
        {observed && !isRunning && (
          <button type="button" class="quiet" onClick={startAfresh}>
            {say.startAfresh}
          </button>
        )}
      </span>
    </div>
  );
}

/** Stands apart from the chart, since a run goes on when the line changes or has no odds. */
export function BulkProgress({ text, times, run }: Bulk) {
  return (
    <div class="busy row">
      <label>
        {words.dice.bulk.rolling(times, text)} <progress value={run.drawn.value.latest.rolls / times} />
      </label>
      <button type="button" onClick={stopBulk}>
        {words.common.cancel}
      </button>
    </div>
  );
}
