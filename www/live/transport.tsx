import { Icon } from "../ui/icon";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { failureText } from "../words/core";
import type { Run } from "./run";

const STEPS = [1, 100, 10_000];

interface Props {
  run: Run<{ rolls: number }>;
  /** Words the buttons that add to the run, if it is not a run of rolls. */
  stepName?(count: number): string;
  onReset(): void;
}

export function Transport({ run, stepName = words.board.transport.add, onReset }: Props) {
  const said = words.board.transport;
  const isPaused = run.pace.value === "paused";
  return (
    <div class="transport">
      <button type="button" class="primary" onClick={() => run.setPace(isPaused ? "ramp" : "paused")}>
        <Icon name={isPaused ? "play" : "pause"} />
        {isPaused ? said.play : said.pause}
      </button>
      <button type="button" aria-pressed={run.pace.value === "full"} onClick={() => run.setPace("full")}>
        {said.fullSpeed}
      </button>
      <button type="button" onClick={onReset}>
        {said.reset}
      </button>
      {STEPS.map((rolls) => (
        <button key={rolls} type="button" onClick={() => run.add(rolls)}>
          {stepName(rolls)}
        </button>
      ))}
    </div>
  );
}

export function RunLost({ run }: Pick<Props, "run">) {
  const failure = run.failure.value;
  return <Problem failure={failure && { message: words.board.runLost(failureText(failure)) }} />;
}
