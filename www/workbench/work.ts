// A piece of work: those of Compare's settings that belong to one of its questions.

import * as v from "valibot";
import { defaults, SCHEMAS, type Settings } from "../links/settings";

type All = Settings<"compare">;

export type Question = All["question"];
export type Work = Partial<All> & { question: Question };

const KEYS: Record<Question, (keyof All)[]> = {
  entries: ["name", "entries", "shared", "sweep", "chosen"],
  duel: ["duel", "contest", "contestForm"],
  anydice: ["name", "program", "chosen"],
};

export const QUESTIONS = Object.keys(KEYS) as Question[];

/** With whatever it leaves out filled in. */
export function workOf(some: Work): Work {
  const all = { ...defaults("compare"), ...some };
  return { question: all.question, ...Object.fromEntries(KEYS[all.question].map((key) => [key, all[key]])) };
}

export const isSame = (a: Work, b: Work): boolean => JSON.stringify(workOf(a)) === JSON.stringify(workOf(b));

/** Whether it is the example that its question opens with. */
export const isOpening = (work: Work): boolean => isSame(work, { question: work.question });

/** Stored work, unless it is damaged. It may be past the limits of a link. */
export function readWork(stored: unknown): Work | undefined {
  const result = v.safeParse(SCHEMAS.compare, stored);
  return result.typed ? workOf(result.output) : undefined;
}
