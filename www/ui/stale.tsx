import type { ComponentChildren } from "preact";
import { words } from "../words";

interface Props {
  when: boolean;
  /** For the element that holds the children. */
  class?: string;
  children: ComponentChildren;
}

/** Holds an answer. `when` it is to an earlier input, it is dimmed and labelled, and nothing in it can be pressed. */
export function Stale({ when, class: layout = "stack", children }: Props) {
  return (
    <div class={when ? "answer-holder stale" : "answer-holder"}>
      {when && <p class="stale-label">{words.common.stale}</p>}
      <div class={layout} inert={when}>
        {children}
      </div>
    </div>
  );
}
