import type { Duel as Result } from "longrun";
import { useState } from "preact/hooks";
import type { Argument, Sides } from "#page";
import { change, type Named, settings } from "../links/settings";
import { chance, counted } from "../ui/format";
import { Busy, Disclosure, Problem, Stats } from "../ui/parts";
import { useJob } from "../worker/latest";
import { EntryFields } from "./entries";
import { useLastGood } from "./last-good";
import { LiveMatch } from "./match";

const ARGUMENTS: Record<Argument, string> = {
  symmetry:
    "Decided by symmetry. Sums of plain dice are symmetric about their means, so the side with the larger sum of (faces + 1), counting any constant twice, is likelier to roll higher.",
  weights:
    "Decided by counting, in whole numbers, every way to win and to lose. With dice like these, the higher mean need not win.",
  sameDice: "Decided because both sides throw the same dice, so neither can have the edge.",
  cutOff: "Explosions are followed only so far, and the gap between the sides is smaller than what that leaves out.",
};

function Verdict({ duel, argument, names: [first, second] }: { duel: Result; argument: Argument; names: string[] }) {
  const words = {
    ALICE: `${first} is likelier to roll higher.`,
    BOB: `${second} is likelier to roll higher.`,
    TIED: "Neither is likelier to roll higher.",
    UNDECIDED: "Too close to call.",
  };
  return (
    <div class="stack" aria-live="polite">
      <p class="verdict">
        <code data-testid="verdict">{duel.verdict}</code> {words[duel.verdict]}
      </p>
      {duel.win === undefined ? (
        <p class="muted">The exact chances are too large to work out, but the verdict is certain.</p>
      ) : (
        <>
          <div class="split" aria-hidden="true">
            <i class="tone-0" style={{ flexGrow: duel.win }} />
            <i class="tone-tie" style={{ flexGrow: duel.tie }} />
            <i class="tone-1" style={{ flexGrow: duel.loss }} />
          </div>
          <Stats
            items={[
              [`${first} wins`, chance(duel.win)],
              ["Tie", chance(duel.tie)],
              [`${second} wins`, chance(duel.loss)],
            ]}
          />
        </>
      )}
      <small class="muted">{ARGUMENTS[argument]}</small>
    </div>
  );
}

export function Duel() {
  const { duel: typed } = settings.compare.value;
  const [pasted, setPasted] = useState("");
  const isPasted = pasted.trim() !== "";
  const parsed = useJob("parseDuel", isPasted ? pasted : undefined, [pasted]);
  const good = useLastGood(typed.map(({ text }) => text));
  const contest = isPasted ? parsed.result.value?.output : undefined;
  const job = useJob("duel", contest ?? (good.texts as Sides), [contest, ...good.texts]);
  const { input, output } = job.result.value ?? {};
  const names = typed.map(({ name }, index) => name || ["Alice", "Bob"][index]);
  const edit = (index: number, entry: Named) => {
    if (entry.text !== typed[index].text) setPasted("");
    change("compare", { duel: typed.with(index, entry) as [Named, Named] });
  };
  return (
    <section class="duel" aria-label="A duel">
      <div class="stack">
        <h2 class="lede">
          A duel. <span class="muted">Each throws once, and the higher total wins.</span>
        </h2>
        {typed.map((entry, index) => (
          <EntryFields
            key={index}
            entry={entry}
            label={["the first side", "the second side"][index]}
            tone={`tone-${index}`}
            failure={good.failures[index]}
            onChange={(changed) => edit(index, changed)}
          />
        ))}
        {contest && (
          <p class="caution">
            Using the pasted dice instead: {counted(contest[0].length, "die", "dice")} against{" "}
            {counted(contest[1].length, "die", "dice")}.
          </p>
        )}
        <Busy job={job} />
        <Problem failure={good.failures.some(Boolean) ? undefined : job.failure.value} />
        {output && <Verdict duel={output[0]} argument={output[1]} names={names} />}
        <Disclosure title="Paste a contest problem">
          <label class="field">
            M and N, then the faces of Alice's M dice, then of Bob's N
            <textarea
              class="code"
              rows={4}
              placeholder={"8 1\n4 4 4 4 4 4 4 4\n6"}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          <Problem failure={isPasted ? parsed.failure.value : undefined} />
        </Disclosure>
      </div>
      {input && output && <LiveMatch sides={input} duel={output[0]} names={names} />}
    </section>
  );
}
