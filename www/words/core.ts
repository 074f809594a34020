// All that the core says reaches the page through here, so that a language has one place to word it.

import type { CoreError, Part, Warning } from "#page";
import { words } from ".";

type Failure = Pick<CoreError, "message"> & Partial<Pick<CoreError, "fault" | "places">>;

/** A failure with no fault is the page's own, and is worded already. */
export function failureText({ message, fault, places = [] }: Failure): string {
  return fault ? words.core.error({ message, fault, places }) : message;
}

export const warningText = (warning: Warning): string => words.core.warning(warning);
export const readingText = (part: Part): string => words.core.reading(part);
export const noteTexts = (part: Part): string[] => words.core.notes(part);
