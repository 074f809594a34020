// Testing a pasted or loaded sheet: its readings, its verdicts and its table.

import { useEffect } from "preact/hooks";
import { FileButton } from "../../ui/fields";
import { Busy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import type { Answer } from "../../worker/job";
import type { SheetView } from "../../worker/sheet-jobs";
import { Fit } from "../fit";
import type { Layout } from "./count";
import { describeLayout, nameTest } from "./describe";
import * as store from "./store";
import { SheetTable } from "./table";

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
        <FileButton accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,text/*" onFile={store.loadFile}>
          {say.load}
        </FileButton>
        <span class="muted">{store.fileName.value}</span>
        <button type="button" class="quiet" disabled={!store.text.value} onClick={store.clearSheet}>
          {say.clear}
        </button>
      </div>
      <Problem failure={store.loadFailure.value} />
    </>
  );
}

function Offers({ offers, chosen }: { offers: SheetView["offers"]; chosen?: Layout }) {
  const say = words.sheets;
  return (
    <fieldset class={chosen ? "offers" : "offers caution"}>
      <legend>{offers.length > 1 ? say.which : say.confirm}</legend>
      {offers.map(({ layout, headings, throws }, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={JSON.stringify(layout) === JSON.stringify(chosen)}
          onClick={() => store.chooseLayout(layout)}
        >
          {say.offer(describeLayout(layout, headings), throws)}
        </button>
      ))}
    </fieldset>
  );
}

function Verdicts({ dice, view }: { dice: string; view: SheetView }) {
  const say = words.sheets;
  const { fault, tests, layout } = view;
  if (fault) return <Problem failure={{ message: say.faults[fault.kind](fault.line, fault.cell) }} />;
  if (tests.length === 0) return <Problem failure={{ message: say.noThrows }} />;
  const isNamed = tests.length > 1 || layout.split === "names";
  return (
    <>
      <div class="verdicts">
        {tests.map((test, index) => (
          <div key={index} class="stack">
            {isNamed && <h3>{nameTest(layout, test)}</h3>}
            <Fit text={dice} counts={test.counts} />
          </div>
        ))}
      </div>
      {view.hasMoreTests && <p class="muted">{say.test.more(tests.length)}</p>}
    </>
  );
}

function Marking({ view }: { view: SheetView }) {
  const say = words.sheets.table;
  const omitted = view.omitted.map(([reason, rows]): [string, number] => [say.reasons[reason], rows]);
  return (
    <p data-testid="marking">
      {describeLayout(view.layout, view.headings)}{" "}
      <span class="muted">{omitted.length > 0 && say.omitted(omitted)}</span>
    </p>
  );
}

function SheetAnswer({ question, output: view }: Answer<"sheet">) {
  const isSameSheet = store.isSameSheet.value;
  const chosen = isSameSheet ? store.chosenLayout.value : question.layout;
  const hasUnreadable = !view.fault && view.omitted.some(([reason]) => reason === "unreadable");
  const mustAsk = !question.layout && (view.offers.length > 1 || (view.offers.length === 1 && hasUnreadable));
  return (
    <Stale when={!isSameSheet}>
      {(mustAsk || view.offers.length > 1) && <Offers offers={view.offers} chosen={chosen} />}
      <Marking view={view} />
      {!mustAsk && (
        <Stale when={isSameSheet && !store.isSameLayout.value}>
          <Verdicts dice={question.dice} view={view} />
        </Stale>
      )}
      <SheetTable view={view} layout={chosen ?? view.layout} />
    </Stale>
  );
}

export function SheetTest() {
  useEffect(store.sheet.follow, []);
  const answer = store.sheet.answer.value;
  return (
    <>
      <Input />
      <Busy job={store.sheet} />
      <Problem failure={store.sheet.failure.value} onRetry={store.sheet.retry} />
      {answer && store.text.value.trim() && <SheetAnswer {...answer} />}
    </>
  );
}
