// Testing a pasted or loaded sheet: its readings, its verdicts and its table.

import { useEffect } from "preact/hooks";
import { describe, nameTest } from "../sheets/describe";
import type { Layout } from "../sheets/layout";
import { FileButton, Select } from "../ui/fields";
import { Busy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import type { Answer } from "../worker/job";
import type { SheetView } from "../worker/sheet-jobs";
import { Fit } from "./fit";
import * as store from "./sheet-store";
import { SheetTable } from "./sheet-table";
import { setDice } from "./taps";

function WorksheetChoice() {
  const file = store.file.value;
  if (!file || file.worksheets.length < 2) return null;
  const choices = file.worksheets.map(({ name }, index) => [index, name] as const);
  return <Select label={words.sheets.worksheet} value={file.shown} choices={choices} onChange={store.showWorksheet} />;
}

function Input() {
  const say = words.sheets;
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (store.isEditable(pasted)) return;
    event.preventDefault();
    store.pasteWhole(pasted);
  };
  return (
    <>
      {store.isEditable(store.text.value) && (
        <label class="field">
          {say.paste}
          <textarea
            class="code"
            rows={3}
            spellcheck={false}
            placeholder="3 6 2 2 5 1 4"
            value={store.text.value}
            onInput={(event) => store.setText(event.currentTarget.value)}
            onPaste={onPaste}
          />
        </label>
      )}
      <div class="row spread">
        <FileButton accept=".csv,.tsv,.txt,.json,.jsonl,.xlsx,.xlsm,text/*" onFile={store.loadFile}>
          {say.load}
        </FileButton>
        {!store.isSetAside.value && <span class="muted">{store.file.value?.name}</span>}
        {store.text.value && (
          <button type="button" class="quiet" onClick={store.clearSheet}>
            {say.clear}
          </button>
        )}
      </div>
      {store.isUnstored.value && <p class="caution">{say.taps.notStored}</p>}
      <Busy job={store.loading} />
      <Problem failure={store.loadFailure.value} />
      {store.loadFailure.value && store.text.value && (
        <div class="row">
          <button type="button" onClick={store.endLoad}>
            {say.backToEarlier}
          </button>
        </div>
      )}
    </>
  );
}

function Offers({ question, offers, chosen }: { question: string; offers: SheetView["offers"]; chosen?: Layout }) {
  const say = words.sheets;
  return (
    <fieldset class={chosen ? "offers" : "offers caution"}>
      <legend>{question}</legend>
      {offers.map((offer, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={JSON.stringify(offer.layout) === JSON.stringify(chosen)}
          onClick={() => store.chooseLayout(offer.layout)}
        >
          {say.offer(describe(offer, say.reading), offer.throws)}
        </button>
      ))}
    </fieldset>
  );
}

function Verdicts({ dice, view }: { dice: string; view: SheetView }) {
  const say = words.sheets;
  const { fault, tests, layout } = view;
  if (fault) return <Problem failure={{ message: say.reading.faults[fault.kind](fault.line, fault.cell) }} />;
  if (tests.length === 0) return <Problem failure={{ message: say.noThrows }} />;
  const isNamed = tests.length > 1 || layout.split === "names";
  return (
    <>
      <div class="verdicts">
        {tests.map((test, index) => (
          <div key={index} class="stack">
            {isNamed && <h3>{nameTest(layout, test, say.reading)}</h3>}
            <Fit text={dice} counts={test.counts} onDice={setDice} />
          </div>
        ))}
      </div>
      {view.hasMoreTests && <p class="muted">{say.moreTests(tests.length)}</p>}
    </>
  );
}

function Marking({ view }: { view: SheetView }) {
  const say = words.sheets.table;
  const omitted = view.omitted.map(([reason, rows]): [string, number] => [say.reasons[reason], rows]);
  return (
    <p data-testid="marking">
      {describe(view, words.sheets.reading)} <span class="muted">{omitted.length > 0 && say.omitted(omitted)}</span>
    </p>
  );
}

/** What the user must answer before there is a verdict, if anything. */
function doubtOf({ offers, omitted }: SheetView): string | undefined {
  const say = words.sheets;
  if (offers.length !== 1) return offers.length > 1 ? say.which : undefined;
  if (offers[0].layout.roles.includes("inOrder")) return say.areCounts;
  return omitted.some(([reason]) => reason === "unreadable") ? say.confirm : undefined;
}

function SheetAnswer({ question, output: view }: Answer<"sheet">) {
  const isSameSheet = store.isSameSheet.value;
  const chosen = isSameSheet ? store.chosenLayout.value : question.layout;
  const doubt = doubtOf(view);
  const mustAsk = doubt !== undefined && !question.layout;
  // Of a list that was read whole, a table would only repeat each throw under a menu.
  const needsTable = !view.isList || mustAsk || view.fault || view.omitted.length > 0 || question.layout;
  return (
    <Stale when={!isSameSheet}>
      {doubt && (mustAsk || view.offers.length > 1) && <Offers question={doubt} offers={view.offers} chosen={chosen} />}
      {!mustAsk && <Marking view={view} />}
      {!mustAsk && (
        <Stale when={isSameSheet && !store.isSameLayout.value}>
          <Verdicts dice={question.dice} view={view} />
        </Stale>
      )}
      {needsTable && <SheetTable view={view} layout={chosen ?? view.layout} />}
    </Stale>
  );
}

export function SheetTest() {
  useEffect(store.sheet.follow, []);
  const answer = store.sheet.answer.value;
  return (
    <>
      <Input />
      {!store.isSetAside.value && (
        <>
          <WorksheetChoice />
          <Busy job={store.sheet} />
          <Problem failure={store.sheet.failure.value} onRetry={store.sheet.retry} />
          {answer && store.text.value.trim() && <SheetAnswer {...answer} />}
        </>
      )}
    </>
  );
}
