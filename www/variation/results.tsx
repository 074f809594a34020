import type { Measure, Variation } from "#page";
import { ImageCaption } from "../charts/figure";
import { type Line, VariationChart } from "../charts/variation-chart";
import { toCsv } from "../files/csv";
import { download } from "../ui/download";
import { Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { WorkLonger } from "../ui/work-longer";
import { words } from "../words";
import { failureText } from "../words/core";
import type { Answer } from "../worker/job";
import type { VariationStore } from "./store";

const TONES = 8;

const isChance = ({ kind }: Measure) => kind === "pass" || kind === "text";

function measureName(measure: Measure): string {
  const say = words.variation.measures;
  if (measure.kind === "text") return say.text(measure.text);
  if (measure.kind === "part") return words.dice.tuple.mean(words.dice.tuple.part(measure.name, measure.index));
  return say[measure.kind];
}

/** A lone roll's curves go by what they measure, and those of several rolls by `names`. */
function linesOf({ curves }: Variation, names?: string[]): (Line & { isChance: boolean })[] {
  const isOneEach = new Set(curves.map(({ entry }) => entry)).size === curves.length;
  return curves.map(({ entry, measure, figures }, index) => {
    const owner = names?.[entry];
    const isPlain = measure.kind === "mean" || measure.kind === "pass";
    const ownName = owner && (isPlain ? owner : words.variation.ofEntry(owner, measureName(measure)));
    const tone = isOneEach && !names ? "exact" : `tone-${isOneEach ? entry : index % TONES}`;
    return { name: ownName ?? measureName(measure), tone, figures, isChance: isChance(measure) };
  });
}

function Findings({
  answer: { question, output },
  lines,
  names,
}: {
  answer: Answer<"variation">;
  lines: Line[];
  names?: string[];
}) {
  const say = words.variation;
  const owned = (entry: number, text: string) => (names ? say.ofEntry(names[entry], text) : text);
  const hasCurveOrGap = (entry: number) => [...output.curves, ...output.gaps].some((one) => one.entry === entry);
  const unmeasured = [...question.texts.keys()].filter((entry) => !hasCurveOrGap(entry));
  return (
    <>
      {output.crossings.length > 0 && (
        <ul class="crossings">
          {output.crossings.map(({ rising, falling, between }, index) => (
            <li key={index}>{say.crossing(lines[rising].name, lines[falling].name, question.name, between)}</li>
          ))}
        </ul>
      )}
      {output.gaps.map(({ entry, first, count, error }) => (
        <Problem
          key={entry}
          failure={{ message: owned(entry, say.gap(count, question.name, first, failureText(error))) }}
        />
      ))}
      {unmeasured.map((entry) => (
        <p key={entry} class="muted">
          {owned(entry, say.tooManyTexts)}
        </p>
      ))}
    </>
  );
}

function Curves({ answer, names }: { answer: Answer<"variation">; names?: string[] }) {
  const say = words.variation;
  const { name, values } = answer.question;
  const lines = linesOf(answer.output, names);
  const save = () => {
    const rows = values.map((value, index) => [value, ...lines.map(({ figures }) => figures[index])]);
    download(`${say.fileName(name)}.csv`, toCsv([[name, ...lines.map((line) => line.name)], ...rows]));
  };
  // Means and chances have no common scale.
  const chartOf = (isChance: boolean) => {
    const alike = lines.filter((line) => line.isChance === isChance);
    const marks = answer.output.crossings.filter(({ rising }) => lines[rising].isChance === isChance);
    const props = { name, values, isChance, lines: alike, marks: marks.map(({ point }) => point) };
    return alike.length > 0 && <VariationChart {...props} />;
  };
  return (
    <>
      {chartOf(false)}
      {chartOf(true)}
      <Findings answer={answer} lines={lines} names={names} />
      {lines.length > 0 && (
        <div class="row">
          <button type="button" onClick={save}>
            {say.download}
          </button>
        </div>
      )}
    </>
  );
}

/** The curves of a variation. `names` are those of its rolls, where there may be several. */
export function VariationResults({ store, names }: { store: VariationStore; names?: string[] }) {
  const answer = store.job.answer.value;
  if (!store.range.value || !answer) return null;
  const caption = answer.question.texts.map((text, entry) =>
    names && names[entry] !== text ? words.variation.ofEntry(names[entry], text) : text,
  );
  return (
    <Stale when={!answer.isCurrent} class="variation stack">
      <ImageCaption.Provider value={caption.join(" · ")}>
        <Curves answer={answer} names={names} />
      </ImageCaption.Provider>
      <WorkLonger when={answer.output.gaps.some(({ error }) => error.code === "budget")} effort={store.effort} />
    </Stale>
  );
}
