import type { Duel } from "longrun";
import { useEffect } from "preact/hooks";
import type { Argument } from "#page";
import { announce } from "../../ui/notices";
import { Stats } from "../../ui/parts";
import { words } from "../../words";
import { chance } from "../../words/format";
import { outcomesOf } from "./match";
import { CONTEST_NAMES } from "./store";

export function Verdict({ result, argument, names }: { result: Duel; argument: Argument; names: string[] }) {
  const text = words.compare.duel;
  const outcomes = outcomesOf(result, names);
  const sentences = {
    ALICE: text.likelier(names[0]),
    BOB: text.likelier(names[1]),
    TIED: text.tied,
    UNDECIDED: text.undecided,
  };
  const sentence = sentences[result.verdict];
  // A live region here would be silent, since it is inert while the answer is on its way.
  useEffect(() => announce(sentence), [result]);
  // Beside any other names, ALICE and BOB would point at the wrong people.
  const hasContestNames = names.every((name, index) => name === CONTEST_NAMES[index]);
  return (
    <div class="stack">
      <p class="verdict">
        {hasContestNames && <code data-testid="verdict">{result.verdict}</code>} {sentence}
      </p>
      {result.win === undefined ? (
        <p class="muted">{text.noChances}</p>
      ) : (
        <>
          <div class="split" aria-hidden="true">
            {outcomes.map(({ tone, exact }) => (
              <i key={tone} class={tone} style={{ flexGrow: exact }} />
            ))}
          </div>
          <Stats items={outcomes.map(({ name, exact }) => [name, chance(exact)])} />
        </>
      )}
      <small class="muted">{text.arguments[argument]}</small>
    </div>
  );
}
