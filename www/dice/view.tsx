import { useEffect, useMemo, useState } from "preact/hooks";
import { inspect, type Part } from "#page";
import { totalOf } from "../history/counts";
import { outcomesOf } from "../history/observed";
import { HistoryPanel } from "../history/panel";
import type { Entry } from "../history/records";
import { shelves } from "../history/shelf";
import { change, settings } from "../links/settings";
import { Segmented } from "../ui/fields";
import { whole } from "../ui/format";
import { Busy, Disclosure, Problem } from "../ui/parts";
import type { Subject } from "../worker/dice-jobs";
import { useJob } from "../worker/latest";
import { asFailure, type Failure } from "../worker/protocol";
import { CANCELLED, Thread } from "../worker/thread";
import { Gallery, Reference } from "./examples";
import { FairnessPanel } from "./fairness-panel";
import { LineInput } from "./line-input";
import { Odds } from "./odds";
import { OddsTable } from "./odds-table";
import { OwnDiePanel } from "./own-die-panel";
import { rollBulk, rollFailure, rollLine } from "./rolling";
import { SavedRolls, SaveRoll, UsualDice } from "./shortcuts";
import { Tray } from "./tray";
import { WhyFairPanel } from "./why-fair-panel";
import "../styles/dice.css";

const MOST_PARTS_OFFERED = 6;

/** One worker for the chart and the table, so that they share its study. */
const oddsThread = new Thread();

const setText = (text: string) => change("dice", { text });

function read(line: string): { parts: Part[]; repeats: number; failure?: Failure } {
  try {
    const [parts, repeats] = inspect(line);
    return { parts, repeats };
  } catch (error) {
    return { parts: [], repeats: 1, failure: asFailure(error) };
  }
}

/** The odds of one roll of the line, by the method that the user has chosen for it. */
function useOdds(text: string | undefined) {
  const [chosen, choose] = useState<Subject>();
  const [since, setSince] = useState(0);
  const entries = shelves.rolls.records.value;
  const subject = useMemo(
    () => (text === undefined ? undefined : chosen?.text === text ? chosen : { text, method: "exact" as const }),
    [text, chosen],
  );
  const counts = useMemo(() => (text === undefined ? [] : outcomesOf(entries, text, since)), [entries, text, since]);
  const job = useJob("view", subject && { subject, counts }, [subject, totalOf(counts)], oddsThread);
  return { job, subject, choose, startAfresh: () => setSince(Date.now()) };
}

function OtherWays({ subject, choose }: { subject: Subject; choose(subject: Subject): void }) {
  return (
    <div class="row">
      <button type="button" onClick={() => choose({ ...subject, method: "estimate" })}>
        Estimate by simulation
      </button>
      <button type="button" onClick={() => choose({ ...subject, method: "thorough" })}>
        Work longer on the exact odds
      </button>
    </div>
  );
}

function rollAgain(entry: Entry): void {
  setText(entry.text);
  void (entry.counts
    ? rollBulk(
        { text: entry.text, method: "exact" },
        totalOf(entry.counts),
        outcomesOf(shelves.rolls.records.peek(), entry.text),
      )
    : rollLine(entry.text, entry.name));
}

export function DiceView() {
  useEffect(() => void [shelves.rolls.load(), shelves.saved.load()], []);
  const line = settings.dice.value.text;
  const { parts, repeats, failure: unread } = useMemo(() => read(line), [line]);
  const [chosenPart, setPart] = useState(0);
  const part: Part | undefined = parts[chosenPart] ?? parts[0];
  const { job, subject, choose, startAfresh } = useOdds(part?.text);
  const oddsFailure = unread || job.progress.value !== undefined ? undefined : job.failure.value;
  const isTooMuch = oddsFailure?.code === "budget" || oddsFailure === CANCELLED;
  const offset = part ? line.indexOf(part.text) : 0;
  const fault =
    oddsFailure && !isTooMuch
      ? { ...oddsFailure, span: oddsFailure.span?.map((at) => at + offset) as Failure["span"] }
      : undefined;
  const failure = unread ?? (rollFailure.value?.line === line ? rollFailure.value : fault);
  const { input, output } = job.result.value ?? {};
  return (
    <div class="dice-view">
      <section class="roller stack" aria-label="Roll">
        <SavedRolls />
        <LineInput text={line} failure={failure} onChange={setText} onRoll={() => rollLine(line)} />
        <div id="reading" class="reading">
          <Problem failure={failure} onSuggestion={setText} />
          {!unread && (
            <p>
              {(repeats > 1 ? `${whole(repeats)} times: ` : "") + parts.map(({ reading }) => reading).join("; then ")}
            </p>
          )}
          {[...new Set(parts.flatMap(({ notes }) => notes))].map((note) => (
            <small key={note} class="muted">
              {note}
            </small>
          ))}
        </div>
        <Tray />
        <UsualDice />
        <SaveRoll text={unread ? undefined : line} />
      </section>
      <div class="odds stack">
        {parts.length > 1 && (
          <Segmented
            label="Odds of"
            value={parts.indexOf(part)}
            choices={parts.slice(0, MOST_PARTS_OFFERED).map(({ text }, index) => [index, text.slice(0, 16)] as const)}
            onChange={setPart}
          />
        )}
        <Busy job={job} />
        {isTooMuch && <Problem failure={oddsFailure} />}
        {isTooMuch && subject && <OtherWays subject={subject} choose={choose} />}
        {input && output && (
          <Odds subject={input.subject} view={output} counts={input.counts} onStartAfresh={startAfresh} />
        )}
      </div>
      <HistoryPanel onRoll={rollAgain} />
      <div class="more">
        <Disclosure title="Examples from real games">
          <Gallery />
        </Disclosure>
        <Disclosure title="How to write dice" hint="A short reference">
          <Reference />
        </Disclosure>
        <Disclosure title="Every outcome" hint="Percentages, fractions and CSV">
          {input && output && (
            <OddsTable subject={input.subject} outcomes={output.summary.outcomes} thread={oddsThread} />
          )}
        </Disclosure>
        <Disclosure title="Are my rolls fair?" hint="Test your history">
          {input && <FairnessPanel text={input.subject.text} counts={input.counts} />}
        </Disclosure>
        <Disclosure title="Test my own die" hint="Throws of a real one">
          <OwnDiePanel />
        </Disclosure>
        <Disclosure title="Why these dice are fair" hint="From bytes to faces">
          <WhyFairPanel text={line} />
        </Disclosure>
      </div>
    </div>
  );
}
