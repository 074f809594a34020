// The duel, its answer and its simulated match.

import { computed, signal } from "@preact/signals";
import type { Match, Sides } from "#page";
import type { Named } from "../../links/fields";
import { change, settings } from "../../links/settings";
import { LiveRun } from "../../live/live-run";
import { Run } from "../../live/run";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import type { Form } from "../../worker/compare-contest";
import type { DuelQuestion } from "../../worker/compare-jobs";
import { Job } from "../../worker/job";
import { Thread } from "../../worker/thread";
import { nameOf, whileCurrent } from "../fields/readings";

/** The contest's names for the two sides, which are also its verdicts. */
export const CONTEST_NAMES = ["Alice", "Bob"];
export const ROUNDS = 1e6;

export const sides = computed(() => settings.compare.value.duel);
export const contest = computed(() => settings.compare.value.contest);
export const hasContest = computed(() => contest.value.trim() !== "");
export const contestForm = computed(() => settings.compare.value.contestForm);

export const reader = new Job("readEntries", () => ({ shared: "", texts: sides.value.map(({ text }) => text) }));

export const duel = new Job("duel", (): DuelQuestion | undefined => {
  if (hasContest.value) return { contest: contest.value, form: contestForm.value };
  const [first, second] = sides.value;
  const areSound = reader.current.value?.entries.every(({ failure }) => !failure);
  return areSound ? { sides: [first.text, second.text] } : undefined;
});

export const names = whileCurrent(
  () => duel.current.value,
  () => (hasContest.value ? CONTEST_NAMES : sides.value.map(nameOf)),
);

export const pasteContest = (contest: string): void => change("compare", { contest });
export const setContestForm = (contestForm: Form): void => change("compare", { contestForm });

export function editSide(index: number, side: Named): void {
  change("compare", { duel: sides.peek().with(index, side) as [Named, Named] });
}

export function clearContest(): void {
  const before = contest.peek();
  pasteContest("");
  notify(words.compare.contest.cleared, { undo: () => pasteContest(before), about: () => settings.compare.value });
}

const matchThread = new Thread();
const settledSides = computed(() =>
  duel.current.value && "sides" in duel.current.value ? duel.current.value.sides : undefined,
);
/** The sides for which a match was asked. Other sides wait to be asked for. */
const requested = signal<Sides>();

function newMatch({ sides }: { sides: Sides }): Run<Match> {
  return new Run<Match>(
    {
      start: { rolls: 0, counts: [0, 0, 0], shares: [0, 0, 0], margins: [0, 0, 0] },
      play: async (slice, before) => [await matchThread.call("match", { ...slice, sides, soFar: before.counts })],
      stopAt: ROUNDS,
    },
    "brisk",
  );
}

export const match = new LiveRun(() => {
  const sides = requested.value;
  return sides && sides === settledSides.value ? { sides } : undefined;
}, newMatch);

export function playMatch(): void {
  requested.value = settledSides.peek();
  match.reset();
}
