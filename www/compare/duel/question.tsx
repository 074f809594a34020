import { useEffect } from "preact/hooks";
import { Busy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import type { Answer } from "../../worker/job";
import { EntryFields } from "../fields/entry";
import { readingOf } from "../fields/readings";
import { Contest, ContestMistake } from "./contest";
import { LiveMatch } from "./match";
import { duel, editSide, hasContest, match, names, reader, sides } from "./store";
import { Verdict } from "./verdict";

function Sides() {
  return (
    <div class="contenders">
      {sides.value.map((side, index) => (
        <EntryFields
          key={index}
          entry={side}
          index={index}
          labels={words.compare.duel.sides[index]}
          tone={`tone-${index}`}
          reading={readingOf(reader, index, side.text)}
          onChange={(changed) => editSide(index, changed)}
        />
      ))}
    </div>
  );
}

function Outcome({ question, output, isCurrent }: Answer<"duel">) {
  if ("mistake" in output) return null;
  const [first, second] = output.sides;
  return (
    <Stale when={!isCurrent}>
      <Verdict
        result={output.result}
        argument={output.argument}
        names={names.value}
        isContest={"contest" in question}
      />
      {Array.isArray(first) && <small class="muted">{words.compare.contest.sizes(first.length, second.length)}</small>}
      <LiveMatch result={output.result} names={names.value} />
    </Stale>
  );
}

export function Duel() {
  const text = words.compare.duel;
  const current = duel.current.value;
  useEffect(reader.follow, []);
  useEffect(duel.follow, []);
  useEffect(match.follow, []);
  return (
    <section class="duel columns" aria-label={words.compare.questions.duel}>
      <div class="stack">
        <h2 class="lede">
          {text.heading} <span class="muted">{text.lede}</span>
        </h2>
        {!hasContest.value && <Sides />}
        <Contest />
        {current && "mistake" in current && <ContestMistake mistake={current.mistake} />}
        <Busy job={duel} />
        <Problem failure={reader.failure.value} onRetry={reader.retry} />
        <Problem failure={duel.failure.value} onRetry={duel.retry} />
      </div>
      <div class="answers">{duel.answer.value && <Outcome {...duel.answer.value} />}</div>
    </section>
  );
}
