// The lesson: one roll, one outcome, and its frequency settling on its chance.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { ImageCaption } from "../../charts/figure";
import { modeChoices } from "../../charts/modes";
import { settings } from "../../links/settings";
import { STOP_AT } from "../../live/pacer";
import { Editor } from "../../ui/editor";
import { NumberField, Select, TextField } from "../../ui/fields";
import { Notes } from "../../ui/notes";
import { Busy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { readingText } from "../../words/core";
import { inspected, line, partIndex, setLine } from "../store/line";
import { CaseCount, OutcomeTable } from "./cases";
import { FrequencyChart, OutcomesChart } from "./charts";
import { LessonDoor } from "./door";
import { Score } from "./score";
import * as store from "./store";
import "../../styles/lesson.css";

const USUAL_DICE = ["d6", "2d6", "3d6"];

function DiceLine() {
  const { failure } = inspected.value;
  return (
    <div class="lesson-dice row">
      <Editor
        label={words.dice.line}
        text={line.value}
        isInvalid={!!failure}
        fault={failure?.span}
        describedBy="reading"
        onChange={setLine}
      />
      {USUAL_DICE.map((text) => (
        <button key={text} type="button" class="code" aria-pressed={text === line.value} onClick={() => setLine(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}

function Reading() {
  const { parts, repeats, failure } = inspected.value;
  const part = parts.at(partIndex.value);
  const hasTooMany = store.studyJob.current.value === null;
  const obstacle = hasTooMany ? { message: words.lesson.tooManyOutcomes } : failure;
  return (
    <div id="reading" class="reading">
      <Problem failure={obstacle} onSuggestion={setLine} />
      <Problem failure={store.studyJob.failure.value} onRetry={store.studyJob.retry} />
      {part && <p>{words.dice.reading([readingText(part)], 1)}</p>}
      {part && parts.length * repeats > 1 && <small>{words.lesson.oneAtATime(part.text)}</small>}
      <Notes parts={parts} onChoose={setLine} />
      <Busy job={store.studyJob} />
    </div>
  );
}

function ClassSettings() {
  const { seed, stopAt } = settings.dice.value;
  return (
    <div class="lesson-settings">
      <TextField label={words.lesson.seed} placeholder={words.lesson.noSeed} value={seed} onChange={store.setSeed} />
      <NumberField label={words.lesson.stopAt} value={stopAt} min={1} max={STOP_AT} onChange={store.setStop} />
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
  return (
    <ImageCaption.Provider value={words.lesson.caption(text, progress.latest.rolls, settings.dice.value.seed)}>
      <Stale when={!isCurrent} class="experiment">
        <div class="stack">
          <OutcomeChoice model={model} />
          <Score model={model} progress={progress} />
        </div>
        <div class="stack">
          <FrequencyChart model={model} progress={progress} />
          <OutcomesChart model={model} progress={progress} />
        </div>
        <div class="stack">
          <CaseCount model={model} />
          <OutcomeTable model={model} progress={progress} />
        </div>
      </Stale>
    </ImageCaption.Provider>
  );
}

export function Lesson() {
  useEffect(store.studyJob.follow, []);
  useLayoutEffect(store.lesson.follow, []);
  useLayoutEffect(store.followStop, []);
  const model = store.model.value;
  return (
    <section class="lesson" aria-label={words.lesson.title}>
      <DiceLine />
      <Reading />
      <ClassSettings />
      <LessonDoor />
      {model && <Experiment model={model} />}
    </section>
  );
}
