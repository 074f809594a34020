import type { Duel } from "longrun";
import { useEffect } from "preact/hooks";
import type { Argument } from "#page";
import { announce } from "../../ui/notices";
import { Stats } from "../../ui/parts";
import { words } from "../../words";
import { chance } from "../../words/format";
import { outcomesOf } from "./match";

interface Props {
  result: Duel;
  argument: Argument;
  names: string[];
  /** A contest wants its answer as one word. */
  isContest: boolean;
}

export function Verdict({ result, argument, names, isContest }: Props) {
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
  return (
    <div class="stack">
      <p class="verdict">
        {isContest && <code data-testid="verdict">{result.verdict}</code>} {sentence}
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
