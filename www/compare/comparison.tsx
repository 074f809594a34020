import { MOST_COMPARED } from "../links/compare";
import { firstClickOnly } from "../ui/clicks";
import { IconButton } from "../ui/icon";
import { Busy, Problem } from "../ui/parts";
import { WorkLonger } from "../ui/work-longer";
import { VariationControls } from "../variation/controls";
import { VariationResults } from "../variation/results";
import { words } from "../words";
import { EntryFields } from "./entries";
import { Results } from "./results";
import {
  addEntry,
  comparison,
  comparisonEffort,
  editEntry,
  entries,
  entryFailure,
  removeEntry,
  showAttacks,
  showEfron,
  variation,
  variedNames,
} from "./store";

export function Comparison() {
  const text = words.compare;
  return (
    <section class="comparison columns" aria-label={text.label}>
      <div class="stack">
        <h2 class="lede">
          {text.heading} <span class="muted">{text.lede}</span>
        </h2>
        {entries.value.map((entry, index) => (
          <EntryFields
            key={index}
            entry={entry}
            labels={text.entry(index + 1)}
            tone={`tone-${index}`}
            failure={entryFailure(index)}
            onChange={(changed) => editEntry(index, changed)}
          >
            {entries.value.length > 1 && (
              <IconButton
                icon="close"
                label={text.remove(index + 1)}
                onClick={firstClickOnly(() => removeEntry(index))}
              />
            )}
          </EntryFields>
        ))}
        <div class="row">
          <button type="button" disabled={entries.value.length === MOST_COMPARED} onClick={addEntry}>
            {text.add}
          </button>
          <button type="button" class="quiet" onClick={showEfron}>
            {text.tryEfron}
          </button>
          <button type="button" class="quiet" onClick={showAttacks}>
            {text.attacks.offer}
          </button>
        </div>
        <WorkLonger when={!!comparison.current.value?.isOverBudget} effort={comparisonEffort} />
        <Busy job={comparison} />
        <Problem failure={comparison.failure.value} onRetry={comparison.retry} />
        <VariationControls store={variation} />
      </div>
      <VariationResults store={variation} names={variedNames.value} />
      {comparison.answer.value && <Results {...comparison.answer.value} />}
    </section>
  );
}
