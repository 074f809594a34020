import { useEffect } from "preact/hooks";
import { change } from "../links/settings";
import { Select, WholeField } from "../ui/fields";
import { counted } from "../ui/format";
import { Busy, Disclosure, lazy, Problem } from "../ui/parts";
import { Arrivals } from "./arrivals";
import { ClassPanel } from "./class-panel";
import { HeatChoice, Transport } from "./controls";
import { ErrorChart, FrequencyChart } from "./convergence";
import { EarlyCaption, EarlyPanel } from "./early-panel";
import { FiguresPanel } from "./figures-panel";
import { heatOf } from "./heat";
import { Heatmap } from "./heatmap";
import { IncomePanel } from "./income-panel";
import { PilesPanel } from "./piles-panel";
import { PRESET_NAMES } from "./presets";
import { RaceLength, Seats } from "./race";
import { RulesPanel } from "./rules-panel";
import type { Run } from "./runner";
import { Scoreboard } from "./scoreboard";
import {
  board,
  chosenSquare,
  failureAt,
  keepSolved,
  overlay,
  type Shown,
  setBoard,
  setHidden,
  shown,
  solveAgain,
  solver,
  switchBoard,
  wantedDice,
} from "./state";
import { useRun } from "./use-run";
import { squareChoices } from "./words";

const Editor = lazy(async () => (await import("./editor/editor")).Editor);

type Props = { shown: Shown; run: Run };

function LiveBoard({ shown, run }: Props) {
  const live = run.live.value;
  const token =
    overlay.value || live.rollsPerSecond > 300
      ? undefined
      : { square: live.move?.to ?? 0, glides: live.rollsPerSecond < 4 };
  return (
    <Heatmap file={shown.file} heat={heatOf(shown, live.frame)} token={token}>
      {overlay.value?.kind === "after" ? (
        <EarlyCaption rolls={overlay.value.rolls} />
      ) : (
        <Scoreboard shown={shown} live={live} />
      )}
    </Heatmap>
  );
}

function LiveCharts({ shown, run }: Props) {
  const [live, { race }] = [run.live.value, shown.study];
  return (
    <>
      {race && <RaceLength race={race} games={live.frame.games} />}
      <FrequencyChart shown={shown} live={live} />
      {!board.value.hidden && <ErrorChart shown={shown} live={live} />}
    </>
  );
}

function MainSettings({ shown }: { shown: Shown }) {
  const { preset, file } = board.value;
  const [, count, faces] = /^(\d*)d(\d+)$/.exec(wantedDice.value) ?? [undefined, "2"];
  return (
    <div class="fields">
      <Select
        label="Board"
        value={file ? "own" : preset}
        choices={[...PRESET_NAMES, ...(file ? [["own", file.name || "Your board"] as const] : [])]}
        onChange={(preset) => preset !== "own" && switchBoard("main", { preset })}
      />
      <Select
        label="Square to follow"
        value={chosenSquare.value}
        choices={squareChoices(shown.file)}
        onChange={(square) => change("board", { square })}
      />
      <WholeField
        label="Faces per die"
        value={faces ? Number(faces) : undefined}
        min={2}
        max={1000}
        onChange={(faces) => setBoard("main", { dice: `${count}d${faces}` })}
      />
    </div>
  );
}

function SolverState() {
  const failure = solver.failure.value;
  return (
    <>
      <Busy job={solver} />
      <Problem failure={failure?.code ? failureAt("main") : failure} />
      {failure && !failure.code && (
        <button type="button" onClick={solveAgain}>
          Try again
        </button>
      )}
    </>
  );
}

function Solved({ shown }: { shown: Shown }) {
  const [run, reset] = useRun(shown);
  const [{ file, study }, { hidden }] = [shown, board.value];
  return (
    <div class="board-view">
      <section class="stage" aria-label="The board">
        <LiveBoard shown={shown} run={run} />
        <div class="row spread">
          <Transport run={run} onReset={reset} />
          <HeatChoice />
        </div>
        <Problem failure={run.failure.value && { message: `${run.failure.value.message} Reset starts a new run.` }} />
      </section>
      <section class="side stack" aria-label="Charts and settings">
        <p class="lede">
          {study.race ? "One game is luck. Thousands have a shape." : "Where does a token land in the long run?"}{" "}
          <span class="muted">Watch the counts close in on the exact odds, and choose any square to follow it.</span>
        </p>
        <MainSettings shown={shown} />
        <SolverState />
        {hidden && (
          <button type="button" class="primary" onClick={() => setHidden(false)}>
            Reveal the exact answer
          </button>
        )}
        {study.isSplit && (
          <p class="caution">
            A token can settle in more than one part of this board. The exact odds are the average over many runs, and
            no single run converges on them.
          </p>
        )}
        <LiveCharts shown={shown} run={run} />
        {!hidden && <Arrivals shown={shown} />}
        {!hidden && study.race && <Seats race={study.race} />}
        <div>
          <Disclosure title="Dice and rules" hint="Any dice, jail, seed, names">
            <RulesPanel shown={shown} />
          </Disclosure>
          {Object.keys(file.decks ?? {}).length > 0 && (
            <Disclosure title="Real card piles" hint={shown.options.piles ? "In use" : "Shuffled once, as at a table"}>
              <PilesPanel shown={shown} />
            </Disclosure>
          )}
          {!hidden && (
            <Disclosure title="The first rolls" hint="Before the long run">
              <EarlyPanel shown={shown} />
            </Disclosure>
          )}
          {!hidden && study.paybacks.length > 0 && (
            <Disclosure title="What to buy" hint="Rent and payback">
              <IncomePanel shown={shown} />
            </Disclosure>
          )}
          <Disclosure title="For a classroom" hint="Hide the answer, draw 30 runs">
            <ClassPanel shown={shown} />
          </Disclosure>
          <Disclosure
            title="Edit the board"
            hint={study.warnings.length > 0 ? counted(study.warnings.length, "warning") : "Or open your own"}
          >
            <Editor />
          </Disclosure>
          <Disclosure title="All the figures" hint="Table and CSV">
            <FiguresPanel shown={shown} run={run} />
          </Disclosure>
        </div>
      </section>
    </div>
  );
}

export function BoardView() {
  useEffect(keepSolved, []);
  return shown.value ? (
    <Solved shown={shown.value} />
  ) : (
    <div class="stack">
      <SolverState />
    </div>
  );
}
