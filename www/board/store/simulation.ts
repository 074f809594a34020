// The live run of the solved game.

import type { Move, Tally } from "longrun";
import { type BoardStudy, type Frame, frame } from "#page";
import { LiveRun } from "../../live/live-run";
import { SOLO_ROLLS } from "../../live/pacer";
import { type Player, Run } from "../../live/run";
import { shareOut } from "../../live/team";
import { announce } from "../../ui/notices";
import { words } from "../../words";
import type { Slice } from "../../worker/slices";
import { board, type Game, solver } from "./game";
import { moveWords } from "./narration";

/** A smaller slice is not worth sharing out. */
const TEAM_SLICE = 1e5;
/** Large boards are drawn less often, which leaves the page time to answer. */
const DRAW_MILLISECONDS_A_SQUARE = 0.2;

interface Point extends Frame {
  /** One for each worker that has played. */
  tallies: Tally[];
  move?: Move;
}

function player(game: Game, study: BoardStudy, seed?: string): Player<Point> {
  const options = { ...game, seed };
  // A seed promises one token. So does a board with traps, where others might settle elsewhere.
  const isOneToken = seed !== undefined || study.isSplit;
  const pointOf = (tallies: Tally[], move?: Move): Point => ({ ...frame(study, tallies), tallies, move });

  async function play(slice: Slice, before: Point): Promise<Point[]> {
    const isSolo = isOneToken || slice.played < SOLO_ROLLS || slice.rolls < TEAM_SLICE;
    const results = await shareOut(slice.rolls, isSolo, (thread, rolls, member) =>
      thread.call("advance", { ...slice, options, played: before.tallies[member]?.rolls ?? 0, rolls }),
    );
    const resting = before.tallies.slice(results.length);
    const onTheWay = isSolo ? results[0].onTheWay.map((tally) => pointOf([tally, ...resting])) : [];
    return [...onTheWay, pointOf([...results.map(({ tally }) => tally), ...resting], results[0].move)];
  }

  return {
    start: pointOf([]),
    play,
    drawMilliseconds: game.board.squares.length * DRAW_MILLISECONDS_A_SQUARE,
    onPaidUp: ({ move }) => move && announce(moveWords(game.board, move)),
    onStopped: ({ rolls }) => announce(words.common.live.stoppedAt(rolls)),
  };
}

function subject() {
  const answer = solver.answer.value;
  const { seed, hidden } = board.value;
  return answer && { game: answer.question as Game, study: answer.output, seed, hidden };
}

/** A class must all start from no rolls, so a seeded or hidden run waits. Any other goes on at the last one's pace. */
export const simulation = new LiveRun(
  subject,
  ({ game, study, seed, hidden }, lastPace = "ramp") =>
    new Run(player(game, study, seed || undefined), seed || hidden ? "paused" : lastPace),
);
