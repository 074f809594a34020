// The page first posts the compiled core, then one request at a time. Each gets any number of progress
// replies, and then one value, one failure or one crash.

import type { CoreError } from "#page";
import type { jobs } from "./jobs";

/** How many work budgets the page spends before it gives up. */
export const THOROUGH_EFFORT = 30;

export type Name = keyof typeof jobs;
export type Input<N extends Name> = Parameters<(typeof jobs)[N]>[0];
export type Output<N extends Name> = Awaited<ReturnType<(typeof jobs)[N]>>;

/** An error as plain data. One without a code is not the input's fault. */
export type Failure = Pick<CoreError, "message"> &
  Partial<Pick<CoreError, "code" | "fault" | "places" | "span" | "suggestions" | "square">>;

export interface Request {
  name: Name;
  input: unknown;
}

/** A crash is an error that is not the input's fault, as text for the console. */
export type Reply = { progress: unknown } | { value: unknown } | { failure: Failure } | { crash: string };

/** The name of a Web Lock that the worker holds for as long as it lives. */
export interface Lifeline {
  lock: string;
}

/** Keeps all that the core put on an error, so that any language can word it. */
export function asFailure(error: unknown): Failure {
  return typeof error === "object" && error && "message" in error
    ? { ...error, message: String(error.message) }
    : { message: String(error) };
}
