// All that the core says reaches the page through here, so that a language has one place to word it.

import type { LongrunError, Warning } from "longrun";
import type { Part } from "#page";

export const failureText = (failure: Pick<LongrunError, "message">): string => failure.message;
export const warningText = (warning: Warning): string => warning.message;
export const readingText = (part: Part): string => part.reading;
export const noteTexts = (part: Part): string[] => part.notes;
