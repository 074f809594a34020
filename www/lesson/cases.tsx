// The equally likely cases: counted, drawn for two dice, and listed beside what was rolled.

import type { Value } from "longrun";
import type { CaseGrid } from "#page";
import { type Cell, toCsv } from "../ui/csv";
import { DieShape } from "../ui/die";
import { download } from "../ui/download";
import { Table } from "../ui/table";
import { words } from "../words";
import { chance, outcome, whole } from "../words/format";
import type { LiveProps } from "./score";
import { chosenOf, eventOf, type Model, nameOf, type Point } from "./store";

/** With more faces than this, dice are too small to draw. */
const MOST_DRAWN_FACES = 8;

function isFavourable(result: Value, { outcomes, place, mode }: Model): boolean {
  const chosen = outcomes[place];
  return { exactly: result === chosen, atLeast: result >= chosen, atMost: result <= chosen }[mode];
}

function Face({ die, face, isDrawn }: { die: string; face: Value; isDrawn: boolean }) {
  if (!isDrawn || typeof face !== "number") return <>{outcome(face)}</>;
  return (
    <>
      <DieShape kind={die} value={face} />
      <span class="unseen">{outcome(face)}</span>
    </>
  );
}

function Grid({ grid: { dice, results }, model }: { grid: CaseGrid; model: Model }) {
  const [[rowDie, rowFaces], [columnDie, columnFaces]] = dice;
  const isDrawn = Math.max(rowFaces.length, columnFaces.length) <= MOST_DRAWN_FACES;
  const say = words.lesson;
  const cell = (result: Value) => (model.isTest ? say.marks[Number(result)] : outcome(result));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class={isDrawn ? "case-grid" : "case-grid dense"} aria-label={say.grid} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {columnFaces.map((face, column) => (
              <th key={column} scope="col">
                <Face die={columnDie} face={face} isDrawn={isDrawn} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowFaces.map((face, row) => (
            <tr key={row}>
              <th scope="row">
                <Face die={rowDie} face={face} isDrawn={isDrawn} />
              </th>
              {results[row].map((result, column) => (
                <td key={column}>{isFavourable(result, model) ? <mark>{cell(result)}</mark> : cell(result)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function CaseCount({ model }: { model: Model }) {
  if (!model.exact) return null;
  const { cases } = model.exact;
  const say = words.lesson;
  if (!cases) return <p class="muted">{say.noCases}</p>;
  return (
    <div class="case-count">
      <h2>{say.favourable(eventOf(model), chosenOf(cases.favourable, model), cases.possible)}</h2>
      <p class="muted">{say.possible(cases.factors, cases.possible)}</p>
      {cases.grid && <Grid grid={cases.grid} model={model} />}
    </div>
  );
}

/** While the answer is hidden, it is not in the file either. */
function csvOf(model: Model, { rolls, hits }: Point): Cell[][] {
  const { outcomes, isTest, exact } = model;
  const say = words.lesson;
  const columns: [heading: string, cells?: Cell[]][] = [
    [say.outcome, isTest ? outcomes.map((value) => nameOf(value, model)) : outcomes],
    [say.times, hits.exactly],
    [say.rolls, outcomes.map(() => rolls)],
    [say.frequency, hits.exactly.map((times) => times / rolls)],
    [say.probability, exact?.chances.exactly],
    [say.favourableCases, exact?.cases?.favourable.exactly],
    [say.possibleCases, exact?.cases && outcomes.map(() => exact.cases?.possible)],
  ];
  const shown = columns.filter(([, cells]) => cells);
  const rows = outcomes.map((_, place) => shown.map(([, cells]) => cells?.[place]));
  return [shown.map(([heading]) => heading), ...rows];
}

export function OutcomeTable({ model, progress: { latest: tally } }: LiveProps) {
  const { rolls } = tally;
  const { outcomes, exact } = model;
  const say = words.lesson;
  const cases = exact?.cases;
  const exactColumn = exact ? [cases ? say.cases : say.probability] : [];
  const exactCell = (place: number) => {
    if (cases) return [say.outOf(cases.favourable.exactly[place], cases.possible)];
    return exact ? [chance(exact.chances.exactly[place])] : [];
  };
  const rowOf = (value: Value, place: number) => {
    const [name, hits] = [nameOf(value, model), tally.hits.exactly[place]];
    const head = isFavourable(value, model) ? <mark>{name}</mark> : name;
    return [head, ...exactCell(place), whole(hits), rolls > 0 ? chance(hits / rolls) : "–"];
  };
  return (
    <div class="stack">
      <Table
        label={say.counts}
        columns={[say.outcome, ...exactColumn, say.times, say.share]}
        rows={outcomes.map(rowOf)}
      />
      <div class="row">
        <button type="button" onClick={() => download(`${say.counts} ${model.text}.csv`, toCsv(csvOf(model, tally)))}>
          {say.downloadCsv}
        </button>
      </div>
    </div>
  );
}
