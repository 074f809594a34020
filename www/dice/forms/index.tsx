import type { DiceView } from "#page";
import { NumberOdds } from "./numbers";
import { TestOdds } from "./test";
import { TextOdds } from "./texts";
import { PairOdds, TupleOdds } from "./tuples";

/** The odds, in the form that suits their outcomes. */
export function OddsInForm(props: { title: string; view: DiceView }) {
  const { form } = props.view;
  switch (form.kind) {
    case "numbers":
      return <NumberOdds {...props} form={form} />;
    case "test":
      return <TestOdds {...props} form={form} />;
    case "texts":
      return <TextOdds {...props} form={form} />;
    case "pair":
      return <PairOdds {...props} form={form} />;
    case "tuples":
      return <TupleOdds {...props} form={form} />;
  }
}
