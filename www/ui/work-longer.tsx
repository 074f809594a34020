import { words } from "../words";
import type { Effort } from "../worker/effort";

/** Offered `when` the budget ran out, unless it was already the larger one. */
export function WorkLonger({ when, effort }: { when: boolean; effort: Effort }) {
  if (!when || effort.isRaised.value) return null;
  return (
    <div class="row">
      <button type="button" onClick={effort.raise}>
        {words.common.tryAgain}
      </button>
    </div>
  );
}
