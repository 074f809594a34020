// The game as a Markov chain, for a lesson on them.

import type { BoardFile } from "longrun";
import { useState } from "preact/hooks";
import type { ChainState } from "#page";
import { toCsv } from "../../ui/csv";
import { download } from "../../ui/download";
import { Problem } from "../../ui/parts";
import { words } from "../../words";
import { asFailure, type Failure } from "../../worker/protocol";
import { Thread } from "../../worker/thread";
import type { Game } from "../store/game";
import { boardName, gameWords, squareName, titleOf } from "../store/naming";

/** Rows are written this many at a time, which leaves the page time to answer. */
const ROWS_AT_ONCE = 10;

const thread = new Thread();

function stateName(file: BoardFile, state: ChainState): string {
  const said = words.board.matrix;
  const { square, failedThrows, goesOn, doubles, again, misses, piles } = state;
  const phase = [
    failedThrows !== undefined && said.prisoner(failedThrows),
    doubles > 0 && said.doubles(doubles),
    again && said.again,
    goesOn && said.goesOn,
    misses > 0 && said.misses(misses),
    ...piles.map(([deck, top]) => said.pile(titleOf(deck), top)),
  ];
  return [squareName(file, square), ...phase.filter(Boolean)].join(", ");
}

/** The corner says which game it is, so that the numbers stay square. */
async function matrixCsv(game: Game): Promise<Blob> {
  const { states, rows } = await thread.call("transitionMatrix", game);
  const names = states.map((state) => stateName(game.board, state));
  const parts = [toCsv([[`${words.board.matrix.corner} ${gameWords(game)}`, ...names]])];
  const named = rows.map((row, from) => [names[from], ...row]);
  for (let first = 0; first < named.length; first += ROWS_AT_ONCE) {
    parts.push(toCsv(named.slice(first, first + ROWS_AT_ONCE), { continues: true }));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts);
}

export function MatrixButton({ game, fits }: { game: Game; fits: boolean }) {
  const said = words.board.matrix;
  const [failure, setFailure] = useState<Failure>();
  const save = async () => {
    setFailure(undefined);
    try {
      download(`${said.fileName(boardName(game.board))}.csv`, await matrixCsv(game));
    } catch (error) {
      setFailure(asFailure(error));
    }
  };
  if (!fits) return <small class="muted">{said.tooLarge}</small>;
  return (
    <div class="row">
      <button type="button" onClick={save}>
        {said.download}
      </button>
      <small class="muted grow">{said.help[game.per ?? "roll"]}</small>
      <Problem failure={failure} />
    </div>
  );
}
