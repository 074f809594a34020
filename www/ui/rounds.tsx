import { useState } from "preact/hooks";
import { words } from "../words";
import type { ByRound } from "./dice-list";
import { FirstDice } from "./die";
import { usePages } from "./pager";

const PAGE_ROUNDS = 20;

/** The dice that loops threw, round by round and folded away. */
export function Rounds({ rounds }: Pick<ByRound, "rounds">) {
  const say = words.dice.rounds;
  const [isOpen, setOpen] = useState(false);
  const { first, pager } = usePages(rounds.length, PAGE_ROUNDS);
  if (rounds.length === 0) return null;
  return (
    <details class="rounds" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say.count(rounds.length)}</summary>
      {isOpen && (
        <ol>
          {rounds.slice(first, first + PAGE_ROUNDS).map(([round, dice]) => (
            <li key={round}>
              <small class="muted">{say.numbered(round)}</small>
              <FirstDice dice={dice} />
            </li>
          ))}
        </ol>
      )}
      {isOpen && pager}
    </details>
  );
}
