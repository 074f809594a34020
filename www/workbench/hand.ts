// The ways to change what Compare shows. Its settings hold one question's work, so a link gives away no other.

import { computed } from "@preact/signals";
import { cameFromLink } from "../links/address";
import { change, defaults, settings } from "../links/settings";
import { notify } from "../ui/notices";
import { words } from "../words";
import { type Draft, drafts, inHand, keep } from "./drafts";
import { isOpening, isSame, type Question, type Work, workOf } from "./work";

/** What each question showed when it was left. */
const left = new Map<Question, Work>();

export const inView = computed(() => workOf(settings.compare.value));

/** The unsaved work in hand, while a link or an example is in its place. */
export const setAside = computed(() => {
  const draft = inHand(inView.value.question);
  return draft?.isUnsaved && !isSame(draft.work, inView.value) ? draft : undefined;
});

/** Shows work without taking it in hand, which its first edit does. */
export function show(work: Work): void {
  const before = settings.compare.peek();
  // Links from before version 3 hold a duel beside their entries.
  const duel = workOf({ ...before, question: "duel" });
  if (!isOpening(duel)) left.set("duel", duel);
  if (isOpening(before)) left.delete(before.question);
  else left.set(before.question, workOf(before));
  settings.compare.value = { ...defaults("compare"), mode: before.mode, ...work };
  // On a phone, the button that asked for it is far below it.
  scrollTo(0, 0);
}

export function ask(question: Question): void {
  show({ question });
  const work = left.get(question) ?? inHand(question)?.work;
  if (work) change("compare", work);
}

export function edit(changes: Partial<Work>): void {
  const from = inView.peek();
  change("compare", changes);
  keep(inView.peek(), { isUnsaved: !isOpening(inView.peek()), from });
}

/** A change to how the work is shown, which does not make a link or an example one's own. */
export function adjust(changes: Partial<Work>): void {
  const from = inView.peek();
  const draft = drafts.peek().find(({ work }) => isSame(work, from));
  change("compare", changes);
  if (draft) keep(inView.peek(), { isUnsaved: draft.isUnsaved, from });
}

export function resume({ work, isUnsaved }: Draft): void {
  show(work);
  keep(work, { isUnsaved });
}

/** Takes work in hand that was saved, opened or pasted. Gives any unsaved draft that it displaces. */
export function take(work: Work): Draft | undefined {
  const displaced = inHand(work.question);
  show(work);
  const isUnsaved = drafts.peek().some((draft) => draft.isUnsaved && isSame(draft.work, work));
  keep(inView.peek(), { isUnsaved });
  return displaced?.isUnsaved && !isSame(displaced.work, work) ? displaced : undefined;
}

export function offerBack(displaced?: Draft): void {
  if (!displaced) return;
  notify(words.compare.library.displaced, { undo: () => resume(displaced), about: () => inView.value });
}

/** Brings back the work last in hand, unless a link has said what to show. */
export function restore(): void {
  const now = settings.compare.peek();
  const isLinked = cameFromLink(now) && location.hash.includes("?");
  const [newest] = drafts.peek();
  if (newest && !isLinked && now.question === "entries" && isOpening(now)) show(newest.work);
}
