import { useRef } from "preact/hooks";
import { inspect } from "#page";
import { asFailure, type Failure } from "../worker/protocol";

function failureOf(text: string): Failure | undefined {
  try {
    inspect(text);
  } catch (error) {
    return asFailure(error);
  }
}

/** Each text, or the last one in its place that could be read, so that a chart survives a half-typed edit. */
export function useLastGood(typed: string[]): { texts: string[]; failures: (Failure | undefined)[] } {
  const last = useRef(typed);
  const failures = typed.map(failureOf);
  const earlier = last.current.length === typed.length ? last.current : typed;
  last.current = typed.map((text, index) => (failures[index] ? earlier[index] : text));
  return { texts: last.current, failures };
}
