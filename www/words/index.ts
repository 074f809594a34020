// The page's text. Read it where it is shown, never at a module's top level, so that it follows a change of language.

import { signal } from "@preact/signals";
import { english } from "./en";

/** Every language has this shape, so a missing message fails the type check. */
export type Catalogue = typeof english;

/** Whatever has read `words` is drawn again when another catalogue is put here. */
export const catalogue = signal<Catalogue>(english);

export const words: Catalogue = new Proxy(english, {
  get: (_, part: keyof Catalogue) => catalogue.value[part],
});
