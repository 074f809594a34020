import { BarsChart } from "../../charts/bars-chart";
import { words } from "../../words";
import { chance } from "../../words/format";
import { type FormProps, sourceName } from "./props";

/** Past this, "99 in 100" is harder to take in than how seldom it fails. */
const MOST_TRIES_SPELT = 100;

/** The answer in large type, and the same in words. */
function plainAnswer({ view, form: { pass, fail, rarer } }: FormProps<"test">): [string, string?] {
  const say = words.dice.test;
  const isLikely = pass > fail;
  if (!rarer) {
    if (view.estimate) return [isLikely ? say.alwaysSeen : say.neverSeen];
    if (view.summary.omitted > 0) return [isLikely ? say.almostAlways : say.almostNever];
    return [isLikely ? say.always : say.never];
  }
  const [times, tries] = rarer;
  if (!isLikely) return [chance(pass), say.about(times, tries)];
  return [chance(pass), tries > MOST_TRIES_SPELT ? say.failsAbout(times, tries) : say.about(tries - times, tries)];
}

export function TestOdds(props: FormProps<"test">) {
  const say = words.dice.test;
  const { title, view, form } = props;
  const [headline, inWords] = plainAnswer(props);
  const seen = (value: number) => {
    const place = view.bins.findIndex((bin) => bin.from === value);
    return view.observed && (view.observed.series.exactly[place] ?? 0);
  };
  const bars = [
    { name: say.answer(true), exact: form.pass, observed: seen(1) },
    { name: say.answer(false), exact: form.fail, observed: seen(0) },
  ];
  return (
    <>
      <p class="plain-answer">
        <b>{headline}</b>
        {inWords && `, ${inWords}`}
      </p>
      <BarsChart title={title} exactName={sourceName(view)} bars={bars} />
    </>
  );
}
