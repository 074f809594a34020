import { useEffect, useState } from "preact/hooks";
import { Slider } from "../ui/fields";
import { counted } from "../ui/format";
import { Icon } from "../ui/icon";
import { Busy, Problem } from "../ui/parts";
import { useJob } from "../worker/latest";
import { overlay, type Shown } from "./state";

const STEP_MILLISECONDS = 650;

/** Takes a panel's heat off the board when the panel closes. */
export function useOverlayEnd(kind: "after" | "rent"): void {
  useEffect(
    () => () => {
      if (overlay.peek()?.kind === kind) overlay.value = undefined;
    },
    [kind],
  );
}

/** Takes the scoreboard's place, whose count is of other rolls. */
export function EarlyCaption({ rolls }: { rolls: number }) {
  return (
    <div class="scoreboard">
      <p class="counter">
        <b>After {counted(rolls, "roll")}</b>
        <span class="muted">Where the token may be, exactly. This is not the long run.</span>
      </p>
    </div>
  );
}

/** The token's exact whereabouts after a set number of rolls. */
export function EarlyPanel({ shown: { options, study } }: { shown: Shown }) {
  const most = Math.max(60, Math.min(300, study.race?.ninetieth ?? 0));
  const job = useJob("spread", { options, rolls: most }, [options]);
  const [rolls, setRolls] = useState(1);
  const [isPlaying, setPlaying] = useState(false);
  const shares =
    job.result.value?.input.options === options ? job.result.value.output[Math.min(rolls, most)] : undefined;
  useOverlayEnd("after");
  useEffect(() => {
    if (shares) overlay.value = { kind: "after", rolls, shares };
  }, [shares, rolls]);
  useEffect(() => {
    if (rolls >= most) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => setRolls(rolls + 1), STEP_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, rolls, most]);
  const toggle = () => {
    if (rolls >= most) setRolls(0);
    setPlaying(!isPlaying);
  };
  return (
    <>
      <p>
        A game does not start in the long run. While this is open, the board shows exactly where the token may be after
        a set number of rolls.
      </p>
      <div class="row">
        <button type="button" onClick={toggle}>
          <Icon name={isPlaying ? "pause" : "play"} />
          {isPlaying ? "Stop" : "Spread"}
        </button>
        <Slider label={`After ${counted(rolls, "roll")}`} value={rolls} max={most} onChange={setRolls} />
      </div>
      <Busy job={job} />
      <Problem failure={job.failure.value} />
    </>
  );
}
