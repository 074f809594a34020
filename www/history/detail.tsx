import type { Counts, Value } from "longrun";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listOf } from "../storage/packed";
import type { Entry, StoredDice } from "../storage/records";
import { byRound, sliceOf } from "../ui/dice-list";
import { Dice } from "../ui/die";
import { IconButton } from "../ui/icon";
import { usePages } from "../ui/pager";
import { Rounds } from "../ui/rounds";
import { Table } from "../ui/table";
import { words } from "../words";
import { dateFormat, outcome, whole } from "../words/format";
import { totalOf } from "./counts";
import { Result, titleOf } from "./result";

const PAGE_DICE = 200;
const PAGE_ROWS = 100;

const timestamp = dateFormat({ dateStyle: "long", timeStyle: "medium" });

/** Numbers in ascending order, then texts. */
function compareValues(a: Value, b: Value): number {
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" ? 1 : a.localeCompare(b);
}

function AllDice({ all }: { all: StoredDice }) {
  const { outside, rounds } = useMemo(() => byRound(all), [all]);
  const { first, pager } = usePages(outside.length, PAGE_DICE);
  return (
    <>
      {pager && <div class="row">{pager}</div>}
      <Dice dice={sliceOf(outside, first, PAGE_DICE)} most={PAGE_DICE} />
      <Rounds rounds={rounds} />
    </>
  );
}

function AllCounts({ counts }: { counts: Counts }) {
  const sorted = useMemo(() => counts.toSorted(([a], [b]) => compareValues(a, b)), [counts]);
  const { first, pager } = usePages(counts.length, PAGE_ROWS);
  const rows = sorted.slice(first, first + PAGE_ROWS).map(([value, times]) => [outcome(value), whole(times)]);
  return (
    <>
      {pager && <div class="row">{pager}</div>}
      <Table label={words.history.counts} columns={words.history.countColumns} rows={rows} />
    </>
  );
}

/** The page's notices are out of sight behind the dialog, so this says itself what came of it. */
function Copy({ text }: { text: string }) {
  const say = words.history;
  const [isCopied, setCopied] = useState<boolean>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  return (
    <div class="row">
      <button type="button" onClick={copy}>
        {say.copy}
      </button>
      <span aria-live="polite">{isCopied === false ? <code>{text}</code> : isCopied && say.copied}</span>
    </div>
  );
}

/** One entry in full: every die of a roll, or every count of a bulk run. */
export function EntryDetail({ entry, onClose }: { entry: Entry; onClose(): void }) {
  const say = words.history;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="entry-detail" aria-label={entry.name ?? entry.text} closedby="any" onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2>{entry.counts ? say.rolls(totalOf(entry.counts)) : <Result roll={entry} />}</h2>
          <IconButton icon="close" label={say.close} onClick={() => dialog.current?.close()} />
        </div>
        <p>
          {titleOf(entry)} <code>{entry.text}</code>
          <small class="muted">
            {timestamp.value.format(entry.time)}
            {!entry.counts && ` · ${say.dice(listOf(entry.dice).length)}`}
          </small>
        </p>
        {entry.counts ? <AllCounts counts={entry.counts} /> : <AllDice all={entry.dice} />}
        {!entry.counts && entry.breakdown && <Copy text={[entry.name, entry.breakdown].filter(Boolean).join(": ")} />}
      </div>
    </dialog>
  );
}
