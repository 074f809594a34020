// The live run of the solved game.

import { effect, signal, untracked } from "@preact/signals";
import type { Move, Tally } from "longrun";
import { type BoardStudy, type Frame, frame } from "#page";
import { GROWTH, SOLO_ROLLS, STOP_AT } from "../../live/pacer";
import { newSlicing, type Player, Run } from "../../live/run";
import { shareOut } from "../../live/team";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import { moveWords } from "../naming";
import { board, type Game, solver } from "./game";

/** A smaller slice is not worth sharing out. */
const TEAM_SLICE = 1e5;
/** Large boards are drawn less often, which leaves the page time to answer. */
const DRAW_MILLISECONDS_A_SQUARE = 0.2;

export type Point = Pick<Frame, "samples" | "shares" | "error">;

interface Progress {
  rolls: number;
  /** One for each worker that has played. */
  tallies: Tally[];
  frame: Frame;
  trail: Point[];
  move?: Move;
}

function extended(trail: Point[], { samples, shares, error }: Point): Point[] {
  // A little short of a full step, since turns do not keep exact pace with rolls.
  const isFarEnough = samples > (trail.at(-1)?.samples ?? 0) * (1 + 0.8 * GROWTH);
  return isFarEnough ? [...trail, { samples, shares, error }] : trail;
}

function player(game: Game, study: BoardStudy, seed?: string): Player<Progress> {
  const job = { ...newSlicing(), options: { ...game, seed } };
  // A seed promises one token. So does a board with traps, where others might settle elsewhere.
  const isOneToken = seed !== undefined || study.isSplit;

  async function play(before: Progress, rolls: number): Promise<Progress> {
    const isSolo = isOneToken || before.rolls < SOLO_ROLLS || rolls < TEAM_SLICE;
    const results = await shareOut(rolls, isSolo, (thread, share, member) =>
      thread.call("advance", { ...job, played: before.tallies[member]?.rolls ?? 0, rolls: share }),
    );
    const resting = before.tallies.slice(results.length);
    const tallies = [...results.map(({ tally }) => tally), ...resting];
    const onTheWay = isSolo ? results[0].onTheWay.map((tally) => frame(study, [tally, ...resting])) : [];
    const latest = frame(study, tallies);
    const trail = [...onTheWay, latest].reduce(extended, before.trail);
    return { rolls: latest.rolls, tallies, frame: latest, trail, move: results[0].move };
  }

  return {
    start: { rolls: 0, tallies: [], frame: frame(study, []), trail: [] },
    play,
    drawMilliseconds: game.board.squares.length * DRAW_MILLISECONDS_A_SQUARE,
    onPaidUp: ({ move }) => move && announce(moveWords(game.board, move)),
    onStopped: () => announce(words.board.stoppedAt(STOP_AT)),
  };
}

/** The run, with what it is a run of. It outlives the view, so a visit to another only suspends it. */
export const simulation = signal<{ run: Run<Progress>; study: BoardStudy; seed: string }>();

/** A class must all start from no rolls, so a seeded or hidden run waits. Any other goes on at the last one's pace. */
export function resetRun(): void {
  const answer = solver.answer.value;
  if (!answer) return;
  const { seed, hidden } = board.value;
  const pace = seed || hidden ? "paused" : (simulation.value?.run.chosenPace ?? "ramp");
  const run = new Run(player(answer.question as Game, answer.output, seed || undefined), pace);
  simulation.value = { run, study: answer.output, seed };
}

let wasHidden = false;

/** Starts afresh for new odds or a new seed, and when the answer is hidden, which a long run would give away. */
export function followRun(): () => void {
  return effect(() => {
    const { seed, hidden } = board.value;
    const running = simulation.peek();
    const isOutdated = solver.answer.value?.output !== running?.study || seed !== running?.seed;
    if (isOutdated || (hidden && !wasHidden)) untracked(resetRun);
    wasHidden = hidden;
  });
}
