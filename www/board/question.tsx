import type { FunctionComponent } from "preact";
import { lazy } from "../ui/parts";
import { Heatmap } from "./stage/heatmap";
import type { Model } from "./store/model";

/** One of the things that the Board can be asked. The chosen one has the heat, the row under it, and the panel. */
export interface QuestionView<Props = { model: Model }> {
  Board: FunctionComponent<Props>;
  Controls: FunctionComponent<Props>;
  Panel: FunctionComponent<Props>;
}

/** A question whose code is fetched when it is first asked. Its panel says so if that fails. */
export function onDemand(load: () => Promise<QuestionView>): QuestionView {
  const part = (name: keyof QuestionView) => async () => (await load())[name];
  return {
    Board: lazy(part("Board"), ({ model }) => <Heatmap file={model.file} />),
    Controls: lazy(part("Controls"), () => null),
    Panel: lazy(part("Panel")),
  };
}
