import type { DiceView } from "#page";
import { BarsChart } from "../../charts/bars-chart";
import { words } from "../../words";
import { type FormProps, sourceName } from "./props";

/** The places of the bins: any numbers in their order, then the texts from the likeliest down. */
export function likeliestFirst({ bins, exact }: DiceView): number[] {
  const places = [...bins.keys()];
  const isText = (place: number) => typeof bins[place].from === "string";
  const texts = places.filter(isText).sort((a, b) => exact.exactly[b] - exact.exactly[a]);
  return [...places.filter((place) => !isText(place)), ...texts];
}

export function LeftOut({ count }: { count: number }) {
  return count > 0 ? <small class="muted">{words.dice.odds.leftOut(count)}</small> : null;
}

export function TextOdds({ title, view, form }: FormProps<"texts">) {
  const bars = likeliestFirst(view).map((place) => ({
    name: words.common.range(view.bins[place]),
    exact: view.exact.exactly[place],
    observed: view.observed?.series.exactly[place],
  }));
  return (
    <>
      <BarsChart title={title} exactName={sourceName(view)} bars={bars} />
      <LeftOut count={form.leftOut} />
    </>
  );
}
