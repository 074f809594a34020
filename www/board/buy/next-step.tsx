// Given what one owns and the cash in hand, the steps that add the most rent for their price.

import type { BoardFile } from "longrun";
import { useEffect, useRef } from "preact/hooks";
import type { NextStep } from "#page";
import { RankedChart } from "../../charts/ranked-chart";
import { firstClickOnly } from "../../ui/clicks";
import { NumberField, Select } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { Busy, Problem } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { figure } from "../../words/format";
import { buildingsName, money, paybackText, rentText, Unconfirmed } from "../parts/money";
import type { QuestionView } from "../parts/question";
import { Heatmap } from "../stage/heatmap";
import { chooseSquare } from "../store/actions";
import { board } from "../store/game";
import { isProperty, type Model } from "../store/model";
import { membersOf, squareName, titleOf } from "../store/naming";
import { type Holding, holdings, mostBuildings, setBuildings, setCash, stepsJob, toggleOwned } from "./holdings";

type Props = { model: Model };

const CASH = { min: 0, max: 1e9 };
const MOST_STEPS = 10;

/** The latest answer, with the board that it is of. */
function answered() {
  const answer = stepsJob.answer.value;
  return answer && { ...answer.output, file: answer.question.game.board as BoardFile, isCurrent: answer.isCurrent };
}

function stepName(file: BoardFile, { squares, buildings }: NextStep): string {
  const said = words.inPlay.nextStep;
  const names = squares.map((square) => squareName(file, square));
  if (buildings === undefined) return said.buy(names[0]);
  const most = (file.squares[squares[0]].rent?.length ?? 1) - 1;
  const { group } = file.squares[squares[0]];
  const isWholeGroup = group !== undefined && squares.length > 1 && squares.length === membersOf(file, group).length;
  const built = buildingsName(buildings, most);
  return isWholeGroup ? said.buildOnAll(built, titleOf(group)) : said.build(built, names);
}

function Headline() {
  const said = words.inPlay.nextStep;
  const answer = answered();
  if (!answer) return <p class="headline" />;
  const { file, steps, isCurrent } = answer;
  const [best] = steps;
  return (
    <Stale when={!isCurrent} class="headline long">
      <b data-testid="next-step">{best ? stepName(file, best) : said.none}</b>
      {best && <span class="muted">{said.gain(money(best.cost, file), rentText(best.addedRent, file))}</span>}
    </Stale>
  );
}

/** A price, or for what is owned a tick and its buildings. */
function labelOf(file: BoardFile, square: number, isBrief: boolean): string | undefined {
  const { price } = file.squares[square];
  const holding = holdings.value.find((holding) => holding.square === square);
  if (holding) return holding.buildings > 0 ? `✓ ${holding.buildings}` : "✓";
  if (price === undefined) return undefined;
  return isBrief ? figure(price) : money(price, file);
}

function Board({ model: { file } }: Props) {
  useEffect(stepsJob.follow, []);
  const press = (square: number) => (isProperty(file.squares[square]) ? toggleOwned(square) : chooseSquare(square));
  return (
    <Heatmap
      file={file}
      labelOf={(square, isBrief) => labelOf(file, square, isBrief)}
      marked={holdings.value.map(({ square }) => square)}
      onPress={press}
    >
      <Headline />
    </Heatmap>
  );
}

const Controls = () => <p class="muted">{words.inPlay.nextStep.pressOwned}</p>;

function Steps() {
  const said = words.inPlay;
  const answer = answered();
  if (!answer || answer.steps.length === 0) return null;
  const { file, steps, isCurrent } = answer;
  const rows = steps.slice(0, MOST_STEPS).map((step) => ({
    name: stepName(file, step),
    color: file.squares[step.squares[0]].color,
    value: step.rolls === undefined ? 0 : 1 / Math.max(step.rolls, 1),
    cells: [money(step.cost, file), rentText(step.addedRent, file), paybackText(step.rolls)],
  }));
  const columns = [said.nextStep.step, said.buy.cost, said.nextStep.added, said.buy.payback];
  return (
    <Stale when={!isCurrent}>
      <Unconfirmed file={file} />
      <RankedChart title={said.nextStep.ranked} columns={columns} rows={rows} />
    </Stale>
  );
}

function Owned({ file }: { file: BoardFile }) {
  const said = words.inPlay.nextStep;
  const list = useRef<HTMLDivElement>(null);
  const owned = holdings.value;
  const isFree = (square: number) => isProperty(file.squares[square]) && !owned.some((held) => held.square === square);
  const free = [...file.squares.keys()].filter(isFree).map((square) => [square, squareName(file, square)] as const);
  const sell = (square: number) => {
    toggleOwned(square);
    setTimeout(() => list.current?.querySelector("select")?.focus());
  };
  const row = ({ square, buildings }: Holding) => {
    const [name, most] = [squareName(file, square), mostBuildings(file, owned, square)];
    const choices = Array.from({ length: most + 1 }, (_, count) => [count, buildingsName(count, most)] as const);
    const build = (count: number) => setBuildings(file, square, count);
    return (
      <div key={square} class="listed">
        <i style={{ background: file.squares[square].color }} />
        {most > 0 ? <Select label={name} value={buildings} choices={choices} onChange={build} /> : <span>{name}</span>}
        <IconButton icon="close" label={said.remove(name)} onClick={firstClickOnly(() => sell(square))} />
      </div>
    );
  };
  const earned = stepsJob.current.value?.perRoll;
  return (
    <div class="holdings" ref={list}>
      <h3>{said.owned}</h3>
      {owned.length > 0 && <p class="muted">{said.earns(earned === undefined ? "…" : rentText(earned, file))}</p>}
      {free.length > 0 && (
        <Select
          label={said.add}
          placeholder={words.board.choose}
          value={undefined}
          choices={free}
          onChange={toggleOwned}
        />
      )}
      {owned.map(row)}
    </div>
  );
}

function Panel({ model: { file } }: Props) {
  const said = words.inPlay.nextStep;
  return (
    <>
      <div class="opening">
        <NumberField label={said.cash} value={board.value.cash} {...CASH} onChange={setCash} />
      </div>
      <Busy job={stepsJob} />
      <Problem failure={stepsJob.failure.value} onRetry={stepsJob.retry} />
      <Steps />
      <Owned file={file} />
      <p class="muted">{words.inPlay.buy.help}</p>
    </>
  );
}

export const nextStep: QuestionView = { Board, Controls, Panel };
