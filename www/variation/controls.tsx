import type { VariationRange } from "../links/fields";
import { NumberField } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { FARTHEST, type VariationStore } from "./store";

const LEAST = { from: -FARTHEST, to: -FARTHEST, step: 1 };

function RangeFields({ store, range }: { store: VariationStore; range: VariationRange }) {
  const { job, mistake } = store;
  return (
    <>
      <div class="variation-range">
        {(["from", "to", "step"] as const).map((key) => (
          <NumberField
            key={key}
            label={words.variation.fields[key]}
            value={range[key]}
            min={LEAST[key]}
            max={FARTHEST}
            onChange={(value) => store.adjust({ [key]: value })}
          />
        ))}
      </div>
      <Problem
        failure={mistake.value ? { message: mistake.value } : job.failure.value}
        onRetry={mistake.value ? undefined : job.retry}
      />
      <Busy job={job} />
    </>
  );
}

/** A button for each name that can be varied, and the range of the one that is. */
export function VariationControls({ store }: { store: VariationStore }) {
  const range = store.range.value;
  const names = [...new Set([...store.parameters.value.keys(), ...(range ? [range.name] : [])])];
  if (names.length === 0) return null;
  return (
    <div class="variation-controls">
      <div class="row">
        {names.map((name) => {
          const isVaried = name === range?.name;
          return (
            <button
              key={name}
              type="button"
              aria-pressed={isVaried}
              onClick={() => (isVaried ? store.stop() : store.vary(name))}
            >
              {words.variation.vary(name)}
            </button>
          );
        })}
      </div>
      {range && <RangeFields store={store} range={range} />}
    </div>
  );
}
