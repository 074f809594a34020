// Done keeps what has been typed in the editor's open forms, or else stays open on one that is refused.

import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

interface OpenForm {
  isChanged: boolean;
  /** If it is not, the form shows why. */
  isSound(): boolean | Promise<boolean>;
  /** It fails if a form that was kept just before has taken its name. */
  keep(): boolean;
  element: RefObject<HTMLFormElement | null>;
}

/** In the order in which they opened. */
export type OpenForms = Set<{ current: OpenForm }>;

export const FormsInEditor = createContext<OpenForms | undefined>(undefined);

/** Outside the editor it does nothing. */
export function useKeptByDone(form: OpenForm): void {
  const forms = useContext(FormsInEditor);
  const latest = useRef(form);
  latest.current = form;
  useLayoutEffect(() => {
    forms?.add(latest);
    return () => forms?.delete(latest);
  }, [forms]);
}

/** All are checked first, since keeping one can turn to another set and so close the rest. */
export async function keepAll(forms: OpenForms): Promise<boolean> {
  const changed = [...forms].map(({ current }) => current).filter((form) => form.isChanged);
  const verdicts = await Promise.all(changed.map((form) => form.isSound()));
  const unsound = changed.find((_, place) => !verdicts[place]);
  // The set's name opened first, and goes last: the rolls' forms still know the set by its old one.
  const refused = unsound ?? changed.toReversed().find((form) => !form.keep());
  refused?.element.current?.querySelector("input")?.focus();
  return !refused;
}
