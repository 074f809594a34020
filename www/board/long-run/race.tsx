import { useState } from "preact/hooks";
import type { Race } from "#page";
import { BinsChart } from "../../charts/bins-chart";
import { RankedChart } from "../../charts/ranked-chart";
import { Segmented } from "../../ui/fields";
import { Stats } from "../../ui/parts";
import { words } from "../../words";
import { decimal, percent, whole } from "../../words/format";
import { live, type Model } from "../store/model";

function RaceStats({ race, title }: { race: NonNullable<Race["turns"]>; title?: string }) {
  const said = words.board.race;
  const items: [string, string][] = [
    [said.mean, decimal(race.mean)],
    [said.spread, `± ${decimal(race.stdDev, 1)}`],
    [said.median, whole(race.median)],
    [said.ninetieth, whole(race.ninetieth)],
    [said.shortest, whole(race.shortest)],
  ];
  return (
    <div>
      {title && <h3>{title}</h3>}
      <Stats items={items} />
    </div>
  );
}

function RaceLength({ model: { lengthBins: bins = [], exact } }: { model: Model }) {
  const said = words.board.race;
  const [race, games] = [exact?.race, live.value?.seen.games];
  return (
    <div class="stack">
      {race && <RaceStats race={race} title={race.turns && said.inRolls} />}
      {race?.turns && <RaceStats race={race.turns} title={said.inTurns} />}
      <BinsChart
        title={said.length}
        bins={bins}
        xLabel={said.lengthAxis}
        yLabel={said.gamesAxis}
        height={220}
        curves={race ? [{ name: words.board.exact, tone: "exact", values: race.lengths.exactly }] : []}
        observed={games?.lengths.exactly}
      />
      <p class="muted">{games?.mean === undefined ? said.noGames : said.simulated(games.played, games.mean)}</p>
    </div>
  );
}

function Seats({ race }: { race: Race }) {
  const said = words.board.race;
  const [players, setPlayers] = useState(2);
  const rows = race.seats[players - 2].map((wins, seat) => ({
    name: said.seatNumber(seat + 1),
    value: wins,
    cells: [percent(wins)],
  }));
  return (
    <div class="stack">
      <RankedChart title={said.whoWins(players)} columns={[said.seat, said.wins]} rows={rows} />
      <Segmented
        label={said.players}
        value={players}
        choices={race.seats.map((seats) => [seats.length, whole(seats.length)])}
        onChange={setPlayers}
      />
    </div>
  );
}

export function RaceFigures({ model }: { model: Model }) {
  return (
    <>
      <RaceLength model={model} />
      {model.exact?.race && <Seats race={model.exact.race} />}
    </>
  );
}
