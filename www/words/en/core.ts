// The core words its own English, in `src/message/english`.

import type { ErrorDetails, Part, Warning } from "#page";

export const core = {
  error: (error: Pick<ErrorDetails, "message" | "fault" | "places">): string => error.message,
  warning: (warning: Warning): string => warning.message,
  reading: (part: Part): string => part.reading,
  notes: (part: Part): string[] => part.notes,
};
