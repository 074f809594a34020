// The work in hand, and the unsaved work that it took the place of. These outlast the tab.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { remember, remembered } from "../storage/preferences";
import { isSame, readWork, type Work } from "./work";

const KEY = "longrun-drafts";
/** For each question, so that work on one never pushes out another's. */
const MOST_DRAFTS = 12;

const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
      isUnsaved: v.boolean(),
      work: v.unknown(),
    }),
  ),
);

export interface Draft {
  time: number;
  /** Whether it is held nowhere else, as it would be in a file or among the saved. */
  isUnsaved: boolean;
  work: Work;
}

function read(): Draft[] {
  return v.parse(v.fallback(STORED, []), remembered(KEY)).flatMap((draft) => {
    const work = readWork(draft.work);
    return work ? [{ ...draft, work }] : [];
  });
}

/** The newest first. The first of each question is the one in hand. */
export const drafts = signal(read());

addEventListener("storage", ({ key }) => {
  if (key === KEY) drafts.value = read();
});

function write(all: Draft[]): void {
  const alike = (draft: Draft) => all.filter(({ work }) => work.question === draft.work.question);
  drafts.value = all.filter((draft) => alike(draft).indexOf(draft) < MOST_DRAFTS);
  remember(KEY, JSON.stringify(drafts.peek()));
}

export const inHand = (question: Work["question"]): Draft | undefined =>
  drafts.value.find(({ work }) => work.question === question);

/** Makes `work` the one in hand. Of unsaved work, it replaces only the draft that it was edited `from`. */
export function keep(work: Work, { isUnsaved, from = work }: { isUnsaved: boolean; from?: Work }): void {
  const stays = (draft: Draft) =>
    draft.work.question !== work.question ||
    (draft.isUnsaved && !isSame(draft.work, from) && !isSame(draft.work, work));
  write([{ time: Date.now(), isUnsaved, work }, ...drafts.peek().filter(stays)]);
}

export function discard({ work }: Draft): void {
  write(drafts.peek().filter((draft) => !isSame(draft.work, work)));
}

export function putBack(draft: Draft): void {
  write([...drafts.peek(), draft].sort((a, b) => b.time - a.time));
}
