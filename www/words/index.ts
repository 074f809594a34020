// The page's text. Read it where it is shown, never at a module's top level, so that it follows a change of language.

import { signal } from "@preact/signals";
import type { english } from "./en";
import { opening } from "./en/opening";

/** Every language has this type, so a missing message fails the type check. */
export type Catalogue = typeof english;

/** Whatever has read `words` is drawn again when another catalogue is put here. */
export const catalogue = signal(opening as Catalogue);

export const words = new Proxy({} as Catalogue, {
  get: (_, part: keyof Catalogue) => catalogue.value[part],
});

/** Anything that is fetched on demand waits for this, since it may need words that the first view does not. */
export async function completeCatalogue(): Promise<void> {
  const isPartial = () => catalogue.peek() === opening;
  if (!isPartial()) return;
  const { english } = await import("./en");
  // Another language may have been chosen meanwhile.
  if (isPartial()) catalogue.value = english;
}
