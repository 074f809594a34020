// Done keeps what has been typed in the editor's open forms, or else stays open on one that is refused.

import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

interface OpenForm {
  isChanged: boolean;
  /** If it is not, the form shows why. */
  isSound(): boolean | Promise<boolean>;
  keep(): void;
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

/** All are kept or none, since keeping one can turn to another set and so close the rest. */
export async function keepAll(forms: OpenForms): Promise<boolean> {
  const changed = [...forms].map(({ current }) => current).filter((form) => form.isChanged);
  const verdicts = await Promise.all(changed.map((form) => form.isSound()));
  const refused = changed.find((_, place) => !verdicts[place]);
  if (refused) {
    refused.element.current?.querySelector("input")?.focus();
    return false;
  }
  // The set's name opened first, and goes last: the rolls' forms still know the set by its old one.
  for (const form of changed.toReversed()) form.keep();
  return true;
}
