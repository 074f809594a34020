import { Dice } from "../ui/die";
import { compact, figure, percent, whole } from "../ui/format";
import { shareDigits } from "./heat";
import type { Live } from "./runner";
import { board, type Shown } from "./state";
import { moveWords, squareName } from "./words";

function TopThree({ title, modal, rows }: { title: string; modal?: string; rows: [name: string, share: string][] }) {
  return (
    <div class="top-three">
      <p>
        <span>{title}</span> <code title="The numbers of the three likeliest squares">{modal}</code>
      </p>
      <ol>
        {rows.map(([name, share], place) => (
          <li key={place}>
            <span>{name}</span> <b>{share}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The dice, the last move, the count of rolls and the leading squares. */
export function Scoreboard({
  shown: { file, study },
  live: { frame, move, rollsPerSecond },
}: {
  shown: Shown;
  live: Live;
}) {
  const top = study.odds.ranking.slice(0, 3);
  const rows = (squares: number[], shares: number[]) =>
    squares.map((square): [string, string] => [
      squareName(file, square),
      percent(shares[square], shareDigits(shares.length)),
    ]);
  const unknown = top.map((): [string, string] => ["?", ""]);
  const [isHidden, hasRun] = [board.value.hidden, frame.samples > 0];
  const isBlur = rollsPerSecond > 30;
  return (
    <div class="scoreboard">
      <div class="throw">
        <div class="thrown" key={rollsPerSecond > 3 ? "no time to tumble" : frame.rolls}>
          {move && <Dice dice={move.dice} most={5} />}
        </div>
        <p class="narration">
          {isBlur
            ? "Too fast to follow. Every roll is still drawn and played."
            : move
              ? moveWords(file, move)
              : `The token is on ${squareName(file, 0)}.`}
        </p>
      </div>
      <div class="counter">
        <b data-testid="rolls">{whole(frame.rolls)}</b>
        <span class="muted">
          {frame.rolls === 1 ? "roll" : "rolls"}
          {rollsPerSecond > 0 &&
            `, ${rollsPerSecond < 10 ? figure(Math.round(10 * rollsPerSecond) / 10) : compact(Math.round(rollsPerSecond))} a second`}
        </span>
      </div>
      <div class="leaders">
        <TopThree
          title="Simulated"
          modal={hasRun ? frame.modal : undefined}
          rows={hasRun ? rows(frame.top, frame.shares) : unknown}
        />
        <TopThree
          title="Exact"
          modal={isHidden ? undefined : study.modal}
          rows={isHidden ? unknown : rows(top, study.odds.probabilities)}
        />
        <p class="muted noise">
          {frame.isNoisy || !hasRun
            ? "The simulated order is still within noise."
            : "The simulated order is clear of the noise."}
        </p>
      </div>
    </div>
  );
}
