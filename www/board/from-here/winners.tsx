// Who will win a race, from where each player's token stands.

import { computed, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { MOST_PLAYERS } from "../../links/board";
import { change } from "../../links/settings";
import { firstClickOnly } from "../../ui/clicks";
import { Segmented, Select } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { Busy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { percent } from "../../words/format";
import { Job } from "../../worker/job";
import type { QuestionView } from "../parts/question";
import { Heatmap } from "../stage/heatmap";
import { board } from "../store/game";
import { type Model, model } from "../store/model";
import { squareChoices } from "../store/naming";

type Props = { model: Model };

const AT_THE_START = [0, 0];
/** Closer chances than this are a tie. */
const SAME_CHANCE = 1e-9;

/** The square of each player, in the order of play. */
const players = computed(() => {
  const squares = model.value?.file.squares.length ?? 0;
  return (board.value.players ?? AT_THE_START).map((square) => (square < squares ? square : 0));
});

const lastChosen = signal(0);
/** The player whom a press on the board moves. */
const moving = computed(() => Math.min(lastChosen.value, players.value.length - 1));

const winners = new Job("raceWinners", () =>
  model.value?.isCurrent ? { ...model.value.game, per: undefined, squares: players.value } : undefined,
);

function choosePlayer(player: number): void {
  lastChosen.value = player;
}

function place(player: number, square: number): void {
  choosePlayer(player);
  change("board", { players: players.value.with(player, square), square });
}

function addPlayer(): void {
  choosePlayer(players.value.length);
  change("board", { players: [...players.value, 0] });
}

const removePlayer = (player: number) => change("board", { players: players.value.toSpliced(player, 1) });

function Headline() {
  const said = words.inPlay.winners;
  const answer = winners.answer.value;
  if (!answer) return <p class="headline" />;
  const chances = answer.output;
  const best = Math.max(...chances);
  const leaders = [...chances.keys()].filter((player) => best - chances[player] < SAME_CHANCE);
  return (
    <Stale when={!answer.isCurrent} class="headline">
      <b data-testid="winner">{said.leads(leaders, percent(best, 1))}</b>
      <span class="muted">{said.order}</span>
    </Stale>
  );
}

function Board({ model }: Props) {
  useEffect(winners.follow, []);
  const tokens = players.value.map((square, player) => ({ square, player: player + 1, glides: true }));
  const standing = players.value[moving.value];
  return (
    <Heatmap
      file={model.file}
      tokens={tokens}
      chosen={board.value.square === undefined ? standing : undefined}
      marked={[standing]}
      onPress={(square) => place(moving.value, square)}
    >
      <Headline />
    </Heatmap>
  );
}

function Controls() {
  const label = words.inPlay.winners.pressMoves;
  const choices = players.value.map((_, player) => [player, String(player + 1)] as const);
  return (
    <div class="row">
      <small class="muted">{label}</small>
      <Segmented label={label} value={moving.value} choices={choices} onChange={choosePlayer} />
    </div>
  );
}

function Panel({ model: { file } }: Props) {
  const said = words.inPlay.winners;
  const list = useRef<HTMLDivElement>(null);
  const chances = winners.current.value;
  const focusOn = (player: number) => setTimeout(() => list.current?.querySelectorAll("select")[player]?.focus());
  const add = () => {
    focusOn(players.value.length);
    addPlayer();
  };
  const remove = (player: number) => {
    focusOn(Math.max(0, player - 1));
    removePlayer(player);
  };
  const row = (square: number, player: number) => (
    <div key={player} class="listed">
      <Select
        label={said.isOn(player)}
        value={square}
        choices={squareChoices(file)}
        onChange={(square) => place(player, square)}
      />
      <b>{chances && said.wins(percent(chances[player], 1))}</b>
      {players.value.length > AT_THE_START.length && (
        <IconButton icon="close" label={said.remove(player)} onClick={firstClickOnly(() => remove(player))} />
      )}
    </div>
  );
  return (
    <>
      <div class="players" ref={list}>
        {players.value.map(row)}
      </div>
      {players.value.length < MOST_PLAYERS && (
        <div class="row">
          <button type="button" onClick={add}>
            {said.add}
          </button>
        </div>
      )}
      <Busy job={winners} />
      <Problem failure={winners.failure.value} onRetry={winners.retry} />
      <p class="muted">{said.modelled}</p>
    </>
  );
}

export const whoWins: QuestionView = { Board, Controls, Panel };
