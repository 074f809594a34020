import { Icon } from "../ui/icon";
import { Problem } from "../ui/parts";
import { words } from "../words";
import { failureText } from "../words/core";
import type { Run } from "./run";

const LARGE_STEPS = [100, 10_000];

interface Props {
  run: Run;
  /** Words the button that adds one to the run, if it is not a run of rolls. */
  one?: string;
  /** One roll is the main button, as it is for a pupil. */
  leadsWithOne?: boolean;
  onReset(): void;
}

export function Transport({ run, one = words.common.live.one, leadsWithOne, onReset }: Props) {
  const said = words.common.live;
  const isPaused = run.pace.value === "paused";
  const play = (
    <button
      key="play"
      type="button"
      class={leadsWithOne ? undefined : "primary"}
      onClick={() => run.setPace(isPaused ? "ramp" : "paused")}
    >
      <Icon name={isPaused ? "play" : "pause"} />
      {isPaused ? said.play : said.pause}
    </button>
  );
  const step = (
    <button key="one" type="button" class={leadsWithOne ? "primary" : undefined} onClick={() => run.add(1)}>
      {one}
    </button>
  );
  return (
    <div class="transport">
      {leadsWithOne ? [step, play] : [play, step]}
      <button type="button" aria-pressed={run.pace.value === "full"} onClick={() => run.setPace("full")}>
        {said.fullSpeed}
      </button>
      <button type="button" onClick={onReset}>
        {said.reset}
      </button>
    </div>
  );
}

/** Buttons that add many rolls at once, so that a whole class can stand at the same count. */
export function LargeSteps({ run }: Pick<Props, "run">) {
  return (
    <>
      {LARGE_STEPS.map((rolls) => (
        <button key={rolls} type="button" onClick={() => run.add(rolls)}>
          {words.common.live.add(rolls)}
        </button>
      ))}
    </>
  );
}

export function RunLost({ run }: Pick<Props, "run">) {
  const failure = run.failure.value;
  return <Problem failure={failure && { message: words.common.live.lost(failureText(failure)) }} />;
}
