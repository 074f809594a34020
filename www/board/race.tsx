import { useState } from "preact/hooks";
import type { Frame, Race } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { RankedChart } from "../charts/ranked-chart";
import { Segmented } from "../ui/fields";
import { counted, decimal, percent, whole } from "../ui/format";
import { Stats } from "../ui/parts";
import { board } from "./state";

export function RaceLength({ race, games }: { race: Race; games: Frame["games"] }) {
  const isHidden = board.value.hidden;
  const exact: [string, string][] = [
    ["Mean", decimal(race.mean)],
    ["Spread", `± ${decimal(race.stdDev, 1)}`],
    ["Median", whole(race.median)],
    ["90% done by", whole(race.ninetieth)],
    ["Shortest", whole(race.shortest)],
  ];
  return (
    <div class="stack">
      <BinsChart
        title="How long a game takes"
        bins={race.bins}
        xLabel="Rolls, for one player"
        yLabel="Share of games"
        height={220}
        curves={isHidden ? [] : [{ name: "Exact", tone: "exact", values: race.lengths.exactly }]}
        observed={games?.lengths.exactly}
      />
      {!isHidden && <Stats items={exact} />}
      <p class="muted">
        Simulated: {counted(games?.played ?? 0, "game")}, with a mean of {decimal(games?.mean)} rolls.
      </p>
    </div>
  );
}

export function Seats({ race }: { race: Race }) {
  const [players, setPlayers] = useState(2);
  const rows = race.seats[players - 2].map((wins, seat) => ({
    name: `Seat ${seat + 1}`,
    value: wins,
    cells: [percent(wins)],
  }));
  return (
    <div class="stack">
      <RankedChart
        title={`Who wins, of ${players} players who do not interact`}
        columns={["Seat", "Wins"]}
        rows={rows}
      />
      <Segmented
        label="Players"
        value={players}
        choices={race.seats.map((seats) => [seats.length, whole(seats.length)])}
        onChange={setPlayers}
      />
    </div>
  );
}
