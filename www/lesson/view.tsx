// The lesson: one roll, one outcome, and its frequency settling on its chance.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ImageCaption } from "../charts/figure";
import { modeChoices } from "../charts/modes";
import { settings } from "../links/settings";
import { STOP_AT } from "../live/pacer";
import { NumberField, SeedField, Select, TextField } from "../ui/fields";
import { Busy, Disclosure, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { CaseCount, OutcomeTable } from "./cases";
import { FrequencyChart, OutcomesChart } from "./charts";
import { ManyRuns } from "./many-runs";
import { Score } from "./score";
import * as store from "./store";
import "../styles/lesson.css";

const USUAL_DICE = ["d6", "2d6", "3d6"];
const MOST_QUESTION_CHARACTERS = 500;

interface Props {
  /** The roll, unless it is mistyped. */
  text?: string;
  onText(text: string): void;
  /** The line in which it is typed. */
  children: ComponentChildren;
}

/** The button that led here went with its view, so Roll takes the focus. The lesson holds it until there is a Roll. */
function useFocusOnRoll() {
  const ref = useRef<HTMLElement>(null);
  const canRoll = store.isCurrent.value && store.model.value !== undefined;
  useEffect(() => {
    const isFree = document.activeElement === document.body || document.activeElement === ref.current;
    const target = canRoll ? ref.current?.querySelector<HTMLElement>(".transport .primary") : ref.current;
    if (isFree) target?.focus({ preventScroll: true });
  }, [canRoll]);
  return ref;
}

function DiceChoice({ text, onText, children }: Props) {
  const { studyJob } = store;
  const hasTooMany = studyJob.current.value === null;
  return (
    <div class="lesson-dice">
      <div class="stack">
        {children}
        <Problem failure={hasTooMany ? { message: words.lesson.tooManyOutcomes } : undefined} />
        <Problem failure={studyJob.failure.value} onRetry={studyJob.retry} />
        <Busy job={studyJob} />
      </div>
      <div class="row spread">
        <div class="row">
          {USUAL_DICE.map((usual) => (
            <button key={usual} type="button" class="code" aria-pressed={usual === text} onClick={() => onText(usual)}>
              {usual}
            </button>
          ))}
        </div>
        <button type="button" class="quiet" onClick={store.leave}>
          {settings.dice.value.hidden ? words.lesson.revealAndLeave : words.lesson.leave}
        </button>
      </div>
    </div>
  );
}

function ClassSettings() {
  const { question, seed, stopAt } = settings.dice.value;
  const say = words.lesson;
  return (
    <div class="lesson-settings">
      <TextField
        label={say.ownQuestion}
        value={question}
        onChange={(typed) => store.setQuestion(typed.slice(0, MOST_QUESTION_CHARACTERS))}
      />
      <SeedField label={say.seed} placeholder={say.noSeed} value={seed} onChange={store.setSeed} />
      <NumberField label={say.stopAt} value={stopAt} min={1} max={STOP_AT} onChange={store.setStop} />
    </div>
  );
}

function OutcomeChoice({ model }: { model: store.Model }) {
  const { outcomes, place, mode, isOrdered } = model;
  const say = words.lesson;
  const choices = outcomes.map((value, index) => [index, store.nameOf(value, model)] as const);
  return (
    <div class="outcome-choice">
      {isOrdered && <Select label={say.count} value={mode} choices={modeChoices()} onChange={store.chooseMode} />}
      <Select
        label={say.outcome}
        value={place}
        choices={choices}
        onChange={(index) => store.chooseOutcome(outcomes[index])}
      />
    </div>
  );
}

function Experiment({ model }: { model: store.Model }) {
  const { run, text } = model;
  const isCurrent = store.isCurrent.value;
  useEffect(() => (isCurrent ? run.watch() : undefined), [run, isCurrent]);
  const progress = run.drawn.value;
  const { question, seed } = settings.dice.value;
  return (
    <ImageCaption.Provider value={words.lesson.caption(text, progress.latest.rolls, seed)}>
      <Stale when={!isCurrent} class="experiment">
        <div class="stack">
          <h2 class="lesson-question">{question.trim() || words.lesson.question(store.eventOf(model))}</h2>
          <OutcomeChoice model={model} />
          <Score model={model} progress={progress} />
        </div>
        <div class="stack">
          <FrequencyChart model={model} progress={progress} />
          <OutcomesChart model={model} progress={progress} />
        </div>
        <div class="lesson-cases">
          <CaseCount model={model} />
          <OutcomeTable model={model} progress={progress} />
        </div>
      </Stale>
    </ImageCaption.Provider>
  );
}

export function Lesson(props: Props) {
  useLayoutEffect(() => store.setRoll(props.text), [props.text]);
  useEffect(store.studyJob.follow, []);
  useLayoutEffect(store.lesson.follow, []);
  useLayoutEffect(store.followStop, []);
  const ref = useFocusOnRoll();
  const model = store.model.value;
  const { stopAt } = settings.dice.value;
  const say = words.lesson;
  return (
    <section ref={ref} class="lesson" aria-label={say.title} tabIndex={-1}>
      <DiceChoice {...props} />
      <Disclosure {...say.teacher} startsOpen={typeof stopAt === "string"}>
        <ClassSettings />
      </Disclosure>
      {model && <Experiment model={model} />}
      {model && (
        <Disclosure {...say.manyRuns}>
          <Stale when={!store.isCurrent.value}>
            <ManyRuns model={model} />
          </Stale>
        </Disclosure>
      )}
    </section>
  );
}
