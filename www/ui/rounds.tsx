import type { Die } from "longrun";
import { useState } from "preact/hooks";
import { words } from "../words";
import { Dice } from "./die";
import { usePages } from "./pager";

const PAGE_ROUNDS = 20;

function byRound(dice: Die[]): [round: number, dice: Die[]][] {
  const rounds = new Map<number, Die[]>();
  for (const die of dice) {
    if (die.round === undefined) continue;
    const round = rounds.get(die.round) ?? [];
    round.push(die);
    rounds.set(die.round, round);
  }
  return [...rounds];
}

export const outsideRounds = (dice: Die[]): Die[] => dice.filter((die) => die.round === undefined);

/** The dice that loops threw, round by round and folded away. */
export function Rounds({ dice }: { dice: Die[] }) {
  const say = words.dice.rounds;
  const [isOpen, setOpen] = useState(false);
  const rounds = byRound(dice);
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
              <Dice dice={dice} />
            </li>
          ))}
        </ol>
      )}
      {isOpen && pager}
    </details>
  );
}
