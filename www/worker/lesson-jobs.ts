import { type LessonQuestion, LessonRun, studyLesson } from "#page";
import type { Report } from "./dice-jobs";
import { holder, playInSteps, type Slice } from "./slices";

const heldRun = holder<LessonRun>();

/** Carries on a run. The last roll comes with its dice. */
function advanceLesson(slice: Slice & { question: LessonQuestion }) {
  const run = heldRun(slice, () => new LessonRun(slice.question));
  const onTheWay = playInSteps({ ...slice, rolls: slice.rolls - 1 }, run, ({ rolls }) => rolls);
  return { onTheWay, last: run.step(), tally: run.runWithin(0, 0) };
}

export const lessonJobs = {
  advanceLesson,
  /** `null` if the roll has too many outcomes to follow. */
  studyLesson: (text: string, report: Report) => studyLesson(text, report) ?? null,
};
