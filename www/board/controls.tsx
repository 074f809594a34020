import { change } from "../links/settings";
import { Segmented } from "../ui/fields";
import { whole } from "../ui/format";
import { Icon } from "../ui/icon";
import type { Run } from "./runner";
import { baseline, board, overlay } from "./state";

const HEATS = [
  ["simulated", "Simulated"],
  ["exact", "Exact"],
  ["difference", "Difference"],
] as const;
const OVERLAYS = { change: "Change", rent: "Rent", after: "Early" };

export function Transport({ run, onReset }: { run: Run; onReset(): void }) {
  const isPaused = run.pace.value === "paused";
  return (
    <div class="transport">
      <button type="button" class="primary" onClick={() => run.setPace(isPaused ? "ramp" : "paused")}>
        <Icon name={isPaused ? "play" : "pause"} />
        {isPaused ? "Play" : "Pause"}
      </button>
      <button type="button" aria-pressed={run.pace.value === "full"} onClick={() => run.setPace("full")}>
        Full speed
      </button>
      <button type="button" onClick={onReset}>
        Reset
      </button>
      {[1, 100, 10_000].map((rolls) => (
        <button key={rolls} type="button" onClick={() => run.add(rolls)}>
          {rolls === 1 ? "One roll" : `+${whole(rolls)}`}
        </button>
      ))}
    </div>
  );
}

export function HeatChoice() {
  const { heat, hidden } = board.value;
  const kind = overlay.value?.kind;
  const extras = [...new Set([baseline.value && ("change" as const), kind])].filter((extra) => !!extra);
  const choose = (choice: (typeof HEATS)[number][0] | keyof typeof OVERLAYS) => {
    if (choice === "rent" || choice === "after") return;
    overlay.value = choice === "change" ? { kind: choice } : undefined;
    if (choice !== "change") change("board", { heat: choice });
  };
  const choices = [...HEATS.slice(0, hidden ? 1 : 3), ...extras.map((extra) => [extra, OVERLAYS[extra]] as const)];
  if (choices.length === 1) return null;
  return (
    <Segmented label="Heat shows" value={kind ?? (hidden ? "simulated" : heat)} choices={choices} onChange={choose} />
  );
}
