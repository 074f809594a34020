import { useEffect, useState } from "preact/hooks";
import { announce } from "../ui/notices";
import { type Pace, Run } from "./runner";
import { board, type Shown } from "./state";
import { moveWords } from "./words";

// Outside the view, so that a visit to another view only pauses the run.
let run: Run | undefined;
let pace: Pace = "ramp";

/** A run for these odds, and a way to reset it. It starts by itself, and after a change goes on at the last one's pace. */
export function useRun({ file, options, study }: Shown): [Run, () => void] {
  const [discarded, discard] = useState<Run>();
  const seed = board.value.seed || undefined;
  if (!run || run === discarded || run.study !== study || run.options.seed !== seed) {
    run = new Run({ ...options, seed }, study, (move) => announce(moveWords(file, move)));
  }
  const current = run;
  useEffect(() => {
    current.setPace(pace);
    return () => {
      pace = current.chosenPace;
      current.setPace("paused");
    };
  }, [current]);
  return [current, () => discard(current)];
}
