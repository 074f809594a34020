import type { FunctionComponent } from "preact";
import type { Model } from "../store/model";

/** One of the things that the Board can be asked. The chosen one has the heat, the row under it, and the panel. */
export interface QuestionView<Props = { model: Model }> {
  Board: FunctionComponent<Props>;
  Controls: FunctionComponent<Props>;
  Panel: FunctionComponent<Props>;
}
