import type { BoardFile } from "longrun";
import { RankedChart } from "../../charts/ranked-chart";
import { Switch } from "../../ui/fields";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { points } from "../../words/format";
import { drawAfresh, shuffle } from "../store/actions";
import { board } from "../store/game";
import { type Model, model } from "../store/model";
import { squareName, titleOf } from "../store/naming";
import { cardWords } from "../store/narration";

const MOST_GAPS = 5;

function Pile({ file, deck, order }: { file: BoardFile; deck: string; order: number[] }) {
  const cards = file.decks?.[deck].flatMap((card) => Array.from({ length: card.copies ?? 1 }, () => card)) ?? [];
  return (
    <div>
      <h3>{words.board.fromTheTop(titleOf(deck))}</h3>
      <ol class="pile">
        {order.map((index) => (
          <li key={index} class={cards[index].move || cards[index].miss || cards[index].again ? "" : "muted"}>
            {cardWords(file, cards[index])}
          </li>
        ))}
      </ol>
    </div>
  );
}

function SolvedPiles({ model: { file, game, exact, isCurrent } }: { model: Model }) {
  const said = words.board;
  const gaps = exact?.fromTextbook
    ?.map((gap, square) => ({ name: squareName(file, square), value: Math.abs(gap), cells: [points(gap, 4)] }))
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_GAPS);
  return (
    <Stale when={!isCurrent}>
      {gaps && <RankedChart title={said.fromTextbook} columns={[said.square, said.gap]} rows={gaps} />}
      <div class="fields top">
        {Object.entries(game.piles ?? {}).map(([deck, order]) => (
          <Pile key={deck} file={file} deck={deck} order={order} />
        ))}
      </div>
    </Stale>
  );
}

export function Piles({ file }: { file: BoardFile }) {
  const said = words.board;
  return (
    <>
      <h3>{said.realPiles}</h3>
      <p class="muted">{said.pilesHelp}</p>
      {file.race && <p class="muted">{said.modelled.racePiles}</p>}
      <div class="row">
        <Switch
          label={said.usePiles}
          value={!!board.value.piles}
          onChange={(uses) => (uses ? shuffle() : drawAfresh())}
        />
        <button type="button" onClick={shuffle}>
          {said.shuffle}
        </button>
      </div>
      {model.value?.game.piles && <SolvedPiles model={model.value} />}
    </>
  );
}
