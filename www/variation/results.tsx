import { ImageCaption } from "../charts/figure";
import { Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { failureText } from "../words/core";
import type { Answer } from "../worker/job";
import { CurvesChart } from "./curves-chart";
import { HeatTable } from "./heat-table";
import { type Line, linesOf, type Owner } from "./lines";
import type { VariationStore } from "./store";

interface Props {
  answer: Answer<"variation">;
  lines: Line[];
}

function Findings({ answer: { question, output }, lines, owners }: Props & { owners?: Owner[] }) {
  const say = words.variation;
  const names = question.names.map(({ name }) => name);
  const owned = (entry: number, text: string) => (owners ? say.ofEntry(owners[entry].name, text) : text);
  const hasCurveOrGap = (entry: number) => [...output.curves, ...output.gaps].some((one) => one.entry === entry);
  const unmeasured = [...question.texts.keys()].filter((entry) => !hasCurveOrGap(entry));
  return (
    <>
      {output.crossings.length > 0 && (
        <ul class="crossings">
          {output.crossings.map(({ rising, falling, between }, index) => (
            <li key={index}>{say.crossing(lines[rising].name, lines[falling].name, names[0], between)}</li>
          ))}
        </ul>
      )}
      {output.gaps.map(({ entry, first, count, error }) => (
        <Problem key={entry} failure={{ message: owned(entry, say.gap(count, names, first, failureText(error))) }} />
      ))}
      {lines.map(
        ({ name, unsettled }, index) =>
          unsettled.length > 0 && (
            <p key={index} class="muted">
              {say.ofEntry(name, say.unsettled(unsettled.length))}
            </p>
          ),
      )}
      {unmeasured.map((entry) => (
        <p key={entry} class="muted">
          {owned(entry, say.tooManyTexts)}
        </p>
      ))}
    </>
  );
}

/** Means and chances have no common scale, so each has a chart of its own. */
function Curves({ answer: { question, output }, lines }: Props) {
  return [false, true].map((isChance) => {
    const alike = lines.filter((line) => line.isChance === isChance);
    const crossings = output.crossings.filter(({ rising }) => lines[rising].isChance === isChance);
    const props = { ...question.names[0], isChance, lines: alike, marks: crossings.map(({ point }) => point) };
    return alike.length > 0 && <CurvesChart key={String(isChance)} {...props} />;
  });
}

/** Tables of the same kind of figure share a scale, so that their colours can be compared. */
function scaleOf(lines: Line[]): [number, number] {
  const known = lines.flatMap(({ figures }) => figures.filter((figure) => figure !== undefined));
  return [known.reduce((a, b) => Math.min(a, b), 0), known.reduce((a, b) => Math.max(a, b), 0)];
}

function Tables({ answer: { question }, lines }: Props) {
  const [rows, columns] = question.names;
  const [ofMeans, ofChances] = [false, true].map((kind) => scaleOf(lines.filter(({ isChance }) => isChance === kind)));
  return lines.map((line, index) => (
    <HeatTable
      key={index}
      title={words.variation.tableTitle(line.name, rows.name, columns.name)}
      names={question.names}
      line={line}
      scale={line.isChance ? ofChances : ofMeans}
    />
  ));
}

/** The curves of one varied name, or the tables of two. A lone roll, with no `owners`, is written under its images. */
export function VariationResults({ store, owners }: { store: VariationStore; owners?: Owner[] }) {
  const answer = store.job.answer.value;
  if (store.ranges.value.length === 0 || !answer) return null;
  const lines = linesOf(answer.output, owners);
  const Charts = answer.question.names.length === 1 ? Curves : Tables;
  return (
    <Stale when={!answer.isCurrent} class="variation stack">
      <ImageCaption.Provider value={owners ? undefined : answer.question.texts[0]}>
        <Charts answer={answer} lines={lines} />
      </ImageCaption.Provider>
      <Findings answer={answer} lines={lines} owners={owners} />
    </Stale>
  );
}
