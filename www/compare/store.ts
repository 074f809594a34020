// Compare's questions, their answers, and the only ways to change them.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Mode } from "#page";
import type { Named } from "../links/fields";
import { change, defaults, settings } from "../links/settings";
import { inspectLine } from "../ui/lines";
import { notify } from "../ui/notices";
import { VariationStore } from "../variation/store";
import { words } from "../words";
import type { DuelQuestion } from "../worker/compare-jobs";
import { Effort } from "../worker/effort";
import { Job } from "../worker/job";
import type { Failure } from "../worker/protocol";
import { type Form, type Pasted, readContest } from "./contest";

/** The contest's names for the two sides, which are also its verdicts. */
export const CONTEST_NAMES = ["Alice", "Bob"];

const EFRON: Named[] = [
  { name: "A", text: "d{4,4,4,4,0,0}" },
  { name: "B", text: "d{3,3,3,3,3,3}" },
  { name: "C", text: "d{6,6,2,2,2,2}" },
  { name: "D", text: "d{5,5,5,1,1,1}" },
];

const attack = (bonus: number, damage: number) =>
  `let ac = 15 in let r = d20 in\nif r = 20 then 4d6+${damage}\nelse if r > 1 and r+${bonus} >= ac then 2d6+${damage}\nelse 0`;

const FIRST_ENTRIES = defaults("compare").entries;

/** Until they are changed, the first entries have their names in the reader's language. */
export const entries = computed(() => {
  const chosen = settings.compare.value.entries;
  const areFirst = JSON.stringify(chosen) === JSON.stringify(FIRST_ENTRIES);
  return areFirst ? chosen.map(({ name, text }) => ({ name: words.presets.name(name), text })) : chosen;
});
export const mode = computed(() => settings.compare.value.mode);
export const sides = computed(() => settings.compare.value.duel);
export const contest = computed(() => settings.compare.value.contest);
export const hasContest = computed(() => contest.value.trim() !== "");
export const contestForm = computed(() => settings.compare.value.contestForm);
export const pasted = computed((): Pasted => (hasContest.value ? readContest(contest.value, contestForm.value) : {}));

const texts = computed(() => entries.value.map(({ text }) => text));

export const comparisonEffort = new Effort(() => texts.value);
export const comparison = new Job("compare", () => ({ texts: texts.value, effort: comparisonEffort.budgets.value }));
export const variation = new VariationStore("compare", () => texts.value);

/** An entry that has no odds is left out of the comparison, for this reason. */
export function entryFailure(index: number): Failure | undefined {
  const answer = comparison.answer.value;
  const isSameText = answer?.question.texts[index] === entries.value[index].text;
  const entry = isSameText ? answer.output.entries[index] : undefined;
  return entry && "error" in entry ? entry.error : undefined;
}

const readingFailure = ({ text }: Named) => inspectLine(text).failure;

export const sideFailures = computed(() => (hasContest.value ? [] : sides.value.map(readingFailure)));

const duelQuestion = computed((): DuelQuestion | undefined => {
  if (hasContest.value) return pasted.value.question;
  const [first, second] = sides.value;
  return sideFailures.value.some(Boolean) ? undefined : { sides: [first.text, second.text] };
});

export const duelEffort = new Effort(() => duelQuestion.value);
export const duel = new Job(
  "duel",
  () => duelQuestion.value && { ...duelQuestion.value, effort: duelEffort.budgets.value },
);

/** Names change without a new answer, but an answer to an earlier question keeps the names that it had. */
function namesFor(job: { current: ReadonlySignal<unknown> }, typed: () => string[]): ReadonlySignal<string[]> {
  const names = signal<string[]>([]);
  effect(() => {
    if (job.current.value) names.value = typed();
  });
  return names;
}

const entryNames = () => entries.value.map(({ name, text }) => name.trim() || text);

export const comparedNames = namesFor(comparison, entryNames);
export const variedNames = namesFor(variation.job, entryNames);
export const duelNames = namesFor(duel, () =>
  hasContest.value ? CONTEST_NAMES : sides.value.map(({ name, text }) => name.trim() || text),
);

const setEntries = (entries: Named[]) => change("compare", { entries });

export const setMode = (mode: Mode): void => change("compare", { mode });
export const addEntry = (): void => setEntries([...entries.peek(), { name: "", text: "d20" }]);
export const editEntry = (index: number, entry: Named): void => setEntries(entries.peek().with(index, entry));
export const removeEntry = (index: number): void => setEntries(entries.peek().toSpliced(index, 1));
export const pasteContest = (contest: string): void => change("compare", { contest });
export const setContestForm = (contestForm: Form): void => change("compare", { contestForm });

export function showEfron(): void {
  const before = entries.peek();
  if (before === EFRON) return;
  setEntries(EFRON);
  notify(words.compare.efron, { undo: () => setEntries(before), about: () => settings.compare.value.entries });
}

export function showAttacks(): void {
  const say = words.compare.attacks;
  const { example } = words.presets;
  const { entries, sweep } = settings.compare.peek();
  const attacks = [
    { name: say.careful, text: example(attack(7, 4)) },
    { name: say.mighty, text: example(attack(2, 14)) },
  ];
  change("compare", { entries: attacks, sweep: { name: example("ac"), from: 10, to: 25, step: 1 } });
  notify(say.notice, {
    undo: () => change("compare", { entries, sweep }),
    about: () => settings.compare.value.entries,
  });
}

export function clearContest(): void {
  const before = contest.peek();
  pasteContest("");
  notify(words.compare.contest.cleared, { undo: () => pasteContest(before), about: () => contest.value });
}

/** Editing a side puts the two sides back in play. */
export function editSide(index: number, side: Named): void {
  change("compare", { duel: sides.peek().with(index, side) as [Named, Named] });
  if (hasContest.peek()) clearContest();
}
