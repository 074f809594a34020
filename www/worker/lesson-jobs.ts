import { type LessonQuestion, LessonRun, type Mode, studyLesson } from "#page";
import type { Report } from "./dice-jobs";
import { holder, playInSteps, type Slice } from "./slices";

const heldRun = holder<LessonRun>();

/** Carries on a run. The last roll comes with its dice. */
function advanceLesson(slice: Slice & { question: LessonQuestion }) {
  const run = heldRun(slice, () => new LessonRun(slice.question));
  const onTheWay = playInSteps({ ...slice, rolls: slice.rolls - 1 }, run, ({ rolls }) => rolls);
  return { onTheWay, last: run.step(), tally: run.runWithin(0, 0) };
}

interface ManyRuns {
  question: LessonQuestion;
  /** Which hits to count. */
  mode: Mode;
  place: number;
  runs: number;
  /** Each round is of other runs. */
  round: number;
}

/** The numbers of rolls at which each of many runs is drawn: from 100 to 10,000, evenly on a log scale. */
const STOPS = Array.from({ length: 41 }, (_, step) => Math.round(100 * 10 ** (step / 20)));

/** Each run's relative frequency as it grew. With a seed, each run has a seed of its own that follows from it. */
function lessonRuns({ question, mode, place, runs, round }: ManyRuns, report: Report) {
  return Array.from({ length: runs }, (_, member) => {
    report(member / runs);
    const run = new LessonRun({ ...question, seed: question.seed && `${question.seed}/class/${round}/${member}` });
    const points = STOPS.map((stop, index): [number, number] => {
      const { rolls, hits } = run.runWithin(Number.POSITIVE_INFINITY, stop - (STOPS[index - 1] ?? 0));
      return [rolls, hits[mode][place] / rolls];
    });
    run.free();
    return points;
  });
}

export const lessonJobs = {
  advanceLesson,
  lessonRuns,
  /** `null` if the roll has too many outcomes to follow. */
  studyLesson: (text: string, report: Report) => studyLesson(text, report) ?? null,
};
