import { type LessonQuestion, type LessonRun, type LessonTally, startLessonRun, studyLesson } from "#page";
import type { Report } from "./dice-jobs";
import { holder, playInSteps, type Slice } from "./slices";

const heldRun = holder<LessonRun>();

/** Carries on a run. The last roll comes with its dice. */
function advanceLesson(slice: Slice & { question: LessonQuestion }) {
  const run = heldRun(slice, () => startLessonRun(slice.question));
  const onTheWay: LessonTally[] = [];
  playInSteps({ ...slice, rolls: slice.rolls - 1 }, (time, most) => {
    const tally = run.runWithin(time, most);
    onTheWay.push(tally);
    return tally.rolls;
  });
  return { onTheWay, last: run.step(), tally: run.runWithin(0, 0) };
}

export const lessonJobs = {
  advanceLesson,
  /** `null` if the roll has too many outcomes to follow. */
  studyLesson: (text: string, report: Report) => studyLesson(text, report) ?? null,
};
