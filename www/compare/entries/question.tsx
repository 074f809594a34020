import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST_ENTRIES } from "../../links/compare";
import { firstClickOnly } from "../../ui/clicks";
import { IconButton } from "../../ui/icon";
import { Notes } from "../../ui/notes";
import { Busy, Problem } from "../../ui/parts";
import { VariationControls } from "../../variation/controls";
import { VariationResults } from "../../variation/results";
import { words } from "../../words";
import { outcome } from "../../words/format";
import { show } from "../../workbench/hand";
import { Display } from "../display/display";
import { tones } from "../display/store";
import { EntryFields } from "../fields/entry";
import { LinesEditor } from "../fields/lines-editor";
import { Library, SetAside } from "../library/library";
import { examples } from "./examples";
import {
  addEntry,
  compared,
  editEntry,
  entries,
  entryReading,
  names,
  owners,
  reader,
  removeEntry,
  setShared,
  shared,
  sharedMark,
  sharedReading,
  variation,
} from "./store";

const SHARED_EXAMPLE = "let bonus = 5\ndef attack = d20 + bonus";

function SharedLines() {
  const say = words.compare.shared;
  const reading = sharedReading.value;
  return (
    <div class="shared tight">
      <small class="muted">{say.hint}</small>
      <LinesEditor
        label={say.label}
        text={shared.value}
        placeholder={SHARED_EXAMPLE}
        failure={reading?.isRoll ? { code: "syntax", message: say.isRoll } : reading?.failure}
        mark={sharedMark.value}
        onChange={setShared}
      />
      <Notes parts={reading?.parts ?? []} onChoose={setShared} />
    </div>
  );
}

/** Gives the focus to the last match of a selector within `ref`, once the change in hand has been drawn. */
function useFocusNext() {
  const ref = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    const target = wanted && [...(ref.current?.querySelectorAll<HTMLElement>(wanted.selector) ?? [])].at(-1);
    target?.focus();
    if (target instanceof HTMLTextAreaElement) target.select();
  }, [wanted]);
  return [ref, (selector: string) => setWanted({ selector })] as const;
}

function Fields() {
  const say = words.compare;
  const [ref, focusNext] = useFocusNext();
  const [isSharing, setSharing] = useState(false);
  // Once shown, the box stays, so that emptying it does not take it from under the keys.
  if (shared.value !== "" && !isSharing) setSharing(true);
  const count = entries.value.length;
  const add = () => {
    addEntry();
    focusNext(".contender textarea");
  };
  const remove = (index: number) => {
    removeEntry(index);
    focusNext(count > 2 ? `.contender:nth-child(-n + ${index + 1}) > button` : ".add");
  };
  const share = () => {
    setSharing(true);
    focusNext(".shared textarea");
  };
  return (
    <div class="stack" ref={ref}>
      {isSharing && <SharedLines />}
      <div class="contenders">
        {entries.value.map((entry, index) => (
          <EntryFields
            key={index}
            entry={entry}
            index={index}
            labels={say.entry(index + 1)}
            tone={tones.value.get(index)}
            reading={entryReading(index)}
            onChange={(changed) => editEntry(index, changed)}
          >
            {count > 1 && (
              <IconButton icon="close" label={say.remove(index + 1)} onClick={firstClickOnly(() => remove(index))} />
            )}
          </EntryFields>
        ))}
      </div>
      <div class="row">
        {count < MOST_ENTRIES && (
          <button type="button" class="add" onClick={add}>
            {say.add}
          </button>
        )}
        {!isSharing && (
          <button type="button" class="quiet" onClick={share}>
            {say.shared.add}
          </button>
        )}
      </div>
    </div>
  );
}

function Examples() {
  return (
    <div class="examples row">
      {examples().map(([name, work]) => (
        <button key={name} type="button" class="quiet" onClick={() => show({ question: "entries", ...work })}>
          {name}
        </button>
      ))}
    </div>
  );
}

function Answers() {
  const written = variation.ranges.value.flatMap(({ name }) =>
    (variation.parameters.value.get(name) ?? []).map((value) => `${name} = ${outcome(value)}`),
  );
  return (
    <div class="answers stack">
      <VariationResults store={variation} owners={owners.value} />
      <Display compared={compared} names={names.value}>
        {written.length > 0 && <h3 class="as-written">{words.compare.asWritten(written)}</h3>}
      </Display>
    </div>
  );
}

export function Entries() {
  const { job } = compared;
  useEffect(reader.follow, []);
  useEffect(job.follow, []);
  useEffect(variation.follow, []);
  return (
    <section class="comparison columns" aria-label={words.compare.questions.entries}>
      <div class="stack">
        <h2 class="lede">{words.compare.heading}</h2>
        <SetAside />
        <Fields />
        <Busy job={job} />
        <Problem failure={reader.failure.value} onRetry={reader.retry} />
        <Problem failure={job.failure.value} onRetry={job.retry} />
        <VariationControls store={variation} />
      </div>
      <Answers />
      <div class="further">
        <Library question="entries" />
        <Examples />
      </div>
    </section>
  );
}
