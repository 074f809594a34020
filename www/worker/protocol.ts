// The page first posts the compiled core, then requests. Each request gets any number of progress
// replies, and then one value or one failure.

import type { LongrunError } from "longrun";
import type { jobs } from "./jobs";

export type Name = keyof typeof jobs;
export type Input<N extends Name> = Parameters<(typeof jobs)[N]>[0];
export type Output<N extends Name> = Awaited<ReturnType<(typeof jobs)[N]>>;

/** An error as plain data. One without a code is not the input's fault. */
export type Failure = Pick<LongrunError, "message"> &
  Partial<Pick<LongrunError, "code" | "span" | "suggestions" | "square">>;

export interface Request {
  id: number;
  name: Name;
  input: unknown;
}

export type Reply = { id: number } & ({ progress: unknown } | { value: unknown } | { failure: Failure });

export function asFailure(error: unknown): Failure {
  const { message, code, span, suggestions, square } = Object(error) as Failure;
  return { message: message ?? String(error), code, span, suggestions, square };
}
