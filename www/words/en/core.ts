// The core words its own English, in `src/message/english`.

import type { BoardWarning, ErrorDetails, Part } from "#page";

export const core = {
  error: (error: Pick<ErrorDetails, "message" | "fault" | "places">): string => error.message,
  warning: (warning: BoardWarning): string => warning.message,
  reading: (part: Part): string => part.reading,
  notes: (part: Part): string[] => part.notes,
};
