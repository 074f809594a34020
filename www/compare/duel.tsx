import { ImageCaption } from "../charts/figure";
import { Segmented } from "../ui/fields";
import { Busy, Disclosure, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { WorkLonger } from "../ui/work-longer";
import { words } from "../words";
import type { Answer } from "../worker/job";
import { captionOf, EntryFields } from "./entries";
import { LiveMatch } from "./match";
import {
  clearContest,
  contest,
  contestForm,
  duel,
  duelEffort,
  duelNames,
  editSide,
  hasContest,
  pasteContest,
  pasted,
  setContestForm,
  sideFailures,
  sides,
} from "./store";
import { Verdict } from "./verdict";

const FORMS = ["either", "counts", "ranges"] as const;
const EXAMPLES = { counts: "8 1\n4 4 4 4 4 4 4 4\n6", ranges: "1 5 4 12\n1 4 1 6" };

function WhichForm() {
  const text = words.compare.contest;
  return (
    <div class="caution row" role="status">
      <span>{text.fitsBoth}</span>
      <button type="button" onClick={() => setContestForm("counts")}>
        {text.readAs.counts}
      </button>
      <button type="button" onClick={() => setContestForm("ranges")}>
        {text.readAs.ranges}
      </button>
    </div>
  );
}

function Contest() {
  const text = words.compare.contest;
  return (
    <>
      <Disclosure title={text.title} startsOpen={hasContest.value}>
        <Segmented
          label={text.form}
          value={contestForm.value}
          choices={FORMS.map((form) => [form, text.forms[form]] as const)}
          onChange={setContestForm}
        />
        <label class="field">
          {text.layouts[contestForm.value]}
          <textarea
            class="code"
            rows={4}
            placeholder={contestForm.value === "ranges" ? EXAMPLES.ranges : EXAMPLES.counts}
            spellcheck={false}
            value={contest.value}
            onInput={(event) => pasteContest(event.currentTarget.value)}
          />
        </label>
      </Disclosure>
      {pasted.value.fitsBoth && <WhichForm />}
      <Problem failure={pasted.value.failure} />
      {hasContest.value && (
        <p class="caution row spread">
          <span class="grow">{text.inUse}</span>
          <button type="button" onClick={clearContest}>
            {text.clear}
          </button>
        </p>
      )}
    </>
  );
}

function Outcome({ question, output, isCurrent }: Answer<"duel">) {
  const names = duelNames.value;
  const [first, second] = output.sides;
  const caption =
    "contest" in question
      ? words.compare.contest.sizes(first.length, second.length)
      : captionOf(names, question.sides.map(String));
  return (
    <Stale when={!isCurrent}>
      <Verdict result={output.result} argument={output.argument} names={names} />
      {(hasContest.value || "contest" in question) && <small class="muted">{caption}</small>}
      <ImageCaption.Provider value={caption}>
        <LiveMatch result={output.result} names={names} />
      </ImageCaption.Provider>
    </Stale>
  );
}

export function Duel() {
  const text = words.compare.duel;
  const lacksChances = !!duel.current.value && duel.current.value.result.win === undefined;
  const isOverBudget = duel.failure.value?.code === "budget" || lacksChances;
  return (
    <section class="duel columns" aria-label={text.label}>
      <div class={hasContest.value ? "stack pasted" : "stack"}>
        <h2 class="lede">
          {text.heading} <span class="muted">{text.lede}</span>
        </h2>
        {sides.value.map((side, index) => (
          <EntryFields
            key={index}
            entry={side}
            labels={text.sides[index]}
            tone={`tone-${index}`}
            failure={sideFailures.value[index]}
            onChange={(changed) => editSide(index, changed)}
          />
        ))}
        <Contest />
        <Busy job={duel} />
        <Problem failure={duel.failure.value} onRetry={duel.retry} />
        <WorkLonger when={isOverBudget} effort={duelEffort} />
      </div>
      {duel.answer.value && <Outcome {...duel.answer.value} />}
    </section>
  );
}
