import type { VariationRange } from "../links/fields";
import { NumberField } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { FARTHEST, type VariationStore } from "./store";
import "../styles/variation.css";

const LEAST = { from: -FARTHEST, to: -FARTHEST, step: 1 };

function RangeFields({ store, range }: { store: VariationStore; range: VariationRange }) {
  return (
    <fieldset class="variation-range" aria-label={words.variation.rangeOf(range.name)}>
      <code>{range.name}</code>
      {(["from", "to", "step"] as const).map((key) => (
        <NumberField
          key={key}
          label={words.variation.fields[key]}
          value={range[key]}
          min={LEAST[key]}
          max={FARTHEST}
          onChange={(value) => store.adjust(range.name, { [key]: value })}
        />
      ))}
    </fieldset>
  );
}

/** A button for each name that can be varied, and the ranges of those that are. */
export function VariationControls({ store }: { store: VariationStore }) {
  const { job, mistake } = store;
  const varied = store.ranges.value.map(({ name }) => name);
  const names = [...new Set([...store.parameters.value.keys(), ...varied])];
  if (names.length === 0) return null;
  return (
    <div class="variation-controls">
      <div class="row">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={varied.includes(name)}
            onClick={() => (varied.includes(name) ? store.stop(name) : store.vary(name))}
          >
            {words.variation.vary(name)}
          </button>
        ))}
      </div>
      {store.ranges.value.map((range) => (
        <RangeFields key={range.name} store={store} range={range} />
      ))}
      <Problem
        failure={mistake.value ? { message: mistake.value } : job.failure.value}
        onRetry={mistake.value ? undefined : job.retry}
      />
      <Busy job={job} />
    </div>
  );
}
