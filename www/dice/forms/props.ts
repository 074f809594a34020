import type { DiceView, Form } from "#page";
import { words } from "../../words";

/** What each way of showing odds is given. */
export interface FormProps<Kind extends Form["kind"]> {
  title: string;
  view: DiceView;
  form: Extract<Form, { kind: Kind }>;
}

/** What to call the view's odds. */
export const sourceName = ({ estimate }: DiceView): string =>
  estimate ? words.dice.odds.estimate : words.dice.odds.exact;
