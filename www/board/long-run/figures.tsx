// Every square's figures, as a table and as CSV. Each square is one row, so each column adds up.

import { useState } from "preact/hooks";
import { Table } from "../../ui/table";
import { words } from "../../words";
import { percent, points, whole } from "../../words/format";
import { CsvButton } from "../parts/csv-button";
import { type Live, live, type Model } from "../store/model";
import { boardName, squareName } from "../store/naming";
import { MatrixButton } from "./matrix";

interface Column {
  title: string;
  values: (number | undefined)[];
  format(value: number): string;
}

/** The squares' names come before the columns of numbers. */
const BY_NAME = -1;

const share = (value: number) => percent(value, 4);

function columnsOf({ file, game, exact }: Model, { seen, gaps }: Live): Column[] {
  const said = words.board;
  const ifPlayed = (values: Column["values"]) => (seen.samples > 0 ? values : []);
  const atJail = (value: number) => file.squares.map((_, square) => (square === file.jailSquare ? value : undefined));
  const hasJail = file.jailSquare !== undefined;
  const columns = [
    { title: said.number, values: file.squares.map((_, square) => square), format: String },
    { title: said.finishedHere[game.per ?? "roll"], values: seen.counts, format: whole },
    { title: said.simulated, values: ifPlayed(seen.shares), format: share },
    exact && { title: said.exact, values: exact.odds.probabilities, format: share },
    gaps && { title: said.difference, values: ifPlayed(gaps.differences), format: (gap: number) => points(gap, 4) },
    gaps && { title: said.margin, values: ifPlayed(gaps.margins), format: share },
    hasJail && { title: said.imprisoned.simulated, values: ifPlayed(atJail(seen.inJail)), format: share },
    hasJail && exact && { title: said.imprisoned.exact, values: atJail(exact.odds.inJail), format: share },
  ];
  return columns.filter((column) => !!column);
}

export function Figures({ model }: { model: Model }) {
  const said = words.board;
  const [sort, setSort] = useState({ by: 0, sign: 1 });
  if (!live.value) return null;
  const columns = columnsOf(model, live.value);
  const names = model.file.squares.map((_, square) => squareName(model.file, square));
  const sortKeys = columns[sort.by]?.values ?? [];
  const compare = (a: number, b: number) =>
    sort.by === BY_NAME ? names[a].localeCompare(names[b]) : (sortKeys[a] ?? 0) - (sortKeys[b] ?? 0);
  const order = [...names.keys()].sort((a, b) => sort.sign * compare(a, b));
  const titles = [said.square, ...columns.map(({ title }) => title)];
  const heading = (title: string, index: number) => {
    const by = index - 1;
    const firstSign = by > 0 ? -1 : 1;
    return (
      <button
        type="button"
        class="quiet"
        onClick={() => setSort({ by, sign: by === sort.by ? -sort.sign : firstSign })}
      >
        {title}
      </button>
    );
  };
  const cell = ({ values, format }: Column, square: number) =>
    values[square] === undefined ? "" : format(values[square]);
  return (
    <>
      <Table
        label={said.figures}
        sorted={[sort.by + 1, sort.sign > 0 ? "ascending" : "descending"]}
        columns={titles.map(heading)}
        rows={order.map((square) => [names[square], ...columns.map((column) => cell(column, square))])}
      />
      <div class="row">
        <CsvButton
          name={boardName(model.file)}
          columns={titles}
          rows={() => order.map((square) => [names[square], ...columns.map(({ values }) => values[square])])}
        />
        {model.exact && <small class="muted grow">{said.marginHelp}</small>}
      </div>
      {model.exact && <MatrixButton game={model.game} fits={model.exact.hasMatrix} />}
    </>
  );
}
