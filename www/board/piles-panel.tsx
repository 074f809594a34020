import { shufflePiles } from "longrun";
import { useRef } from "preact/hooks";
import { RankedChart } from "../charts/ranked-chart";
import { Switch } from "../ui/fields";
import { points } from "../ui/format";
import { notify } from "../ui/notices";
import { Problem } from "../ui/parts";
import { asFailure } from "../worker/protocol";
import { board, failureAt, type Shown, setBoard } from "./state";
import { cardWords, deckName, squareName } from "./words";

function Pile({ shown: { file }, deck, order }: { shown: Shown; deck: string; order: number[] }) {
  const cards = file.decks?.[deck].flatMap((card) => Array.from({ length: card.copies ?? 1 }, () => card)) ?? [];
  return (
    <div>
      <h3>{deckName(deck)}, from the top</h3>
      <ol class="pile">
        {order.map((index) => (
          <li key={index} class={cards[index].move ? "" : "muted"}>
            {cardWords(file, cards[index])}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function PilesPanel({ shown }: { shown: Shown }) {
  const { file, options, study } = shown;
  const shuffles = useRef(0);
  const shuffle = () => {
    const { seed } = board.value;
    try {
      setBoard("piles", {
        piles: shufflePiles({ board: file, seed: seed ? `${seed}/piles/${shuffles.current++}` : undefined }),
      });
    } catch (error) {
      notify(asFailure(error).message);
    }
  };
  const gaps = study.fromTextbook?.map((gap, square) => ({
    name: squareName(file, square),
    value: Math.abs(gap),
    cells: [points(gap, 4)],
  }));
  return (
    <>
      <p>
        Textbooks draw every card afresh. At a table the pile is shuffled once and each card goes back underneath, which
        gives each order a long run of its own.
      </p>
      <div class="row">
        <Switch
          label="Use real piles"
          value={!!board.value.piles}
          onChange={(isOn) => (isOn ? shuffle() : setBoard("piles", { piles: undefined }))}
        />
        <button type="button" onClick={shuffle}>
          Shuffle
        </button>
      </div>
      <Problem failure={failureAt("piles")} />
      {gaps && !board.value.hidden && (
        <RankedChart
          title="Furthest from the textbook odds, in percentage points"
          columns={["Square", "Gap"]}
          rows={gaps.sort((a, b) => b.value - a.value).slice(0, 5)}
        />
      )}
      <div class="fields top">
        {Object.entries(options.piles ?? {}).map(([deck, order]) => (
          <Pile key={deck} shown={shown} deck={deck} order={order} />
        ))}
      </div>
    </>
  );
}
