import { Segmented } from "../../ui/fields";
import { Disclosure, Problem } from "../../ui/parts";
import { words } from "../../words";
import type { Mistake } from "../../worker/compare-contest";
import { CONTEST_NAMES, clearContest, contest, contestForm, hasContest, pasteContest, setContestForm } from "./store";

const FORMS = ["either", "counts", "ranges"] as const;
const EXAMPLES = { counts: "8 1\n4 4 4 4 4 4 4 4\n6", ranges: "1 5 4 12\n1 4 1 6" };

function WhichForm() {
  const text = words.compare.contest;
  return (
    <div class="caution row" role="status">
      <span>{text.fitsBoth}</span>
      {(["counts", "ranges"] as const).map((form) => (
        <button key={form} type="button" onClick={() => setContestForm(form)}>
          {text.readAs[form]}
        </button>
      ))}
    </div>
  );
}

function mistakeText(mistake: Mistake): string {
  const text = words.compare.contest;
  if (mistake.kind === "diceOnLine") {
    return text.diceOnLine(mistake.line, CONTEST_NAMES[mistake.isAlice ? 0 : 1], mistake.wanted, mistake.found);
  }
  return "line" in mistake ? text[mistake.kind](mistake.line) : text[mistake.kind];
}

export function ContestMistake({ mistake }: { mistake: Mistake }) {
  return mistake.kind === "fitsBoth" ? <WhichForm /> : <Problem failure={{ message: mistakeText(mistake) }} />;
}

export function Contest() {
  const text = words.compare.contest;
  return (
    <div>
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
      {hasContest.value && (
        <button type="button" onClick={clearContest}>
          {text.clear}
        </button>
      )}
    </div>
  );
}
